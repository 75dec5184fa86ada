package billing

type Invoice struct {
	Number     string
	TotalCents int64
}
