package carriers

type TrackingEvent struct {
	ID     string `json:"event_id"`
	Status string `json:"status"`
}
