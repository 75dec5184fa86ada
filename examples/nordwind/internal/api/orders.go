package api

import (
	"log/slog"
	"net/http"
)

func ListOrders(w http.ResponseWriter, r *http.Request) {
	slog.InfoContext(r.Context(), "liste des commandes")
	w.WriteHeader(http.StatusNoContent)
}
