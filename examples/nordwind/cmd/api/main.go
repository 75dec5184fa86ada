package main

import (
	"log/slog"
	"net/http"

	"nordwind.example/internal/api"
)

func main() {
	http.HandleFunc("GET /orders", api.ListOrders)
	slog.Error("serveur arrêté", "error", http.ListenAndServe(":8080", nil))
}
