package billing

// Tax arrondit la TVA d'une ligne au centime le plus proche.
func Tax(cents, percent int64) int64 {
	return (cents*percent + 50) / 100
}
