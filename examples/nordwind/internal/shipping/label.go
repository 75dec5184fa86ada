package shipping

import (
	"context"
	"fmt"
)

type Carrier interface {
	PrintLabel(ctx context.Context, shipmentID string) ([]byte, error)
}

func Label(ctx context.Context, carrier Carrier, shipmentID string) ([]byte, error) {
	label, err := carrier.PrintLabel(ctx, shipmentID)
	if err != nil {
		return nil, fmt.Errorf("print label %s: %w", shipmentID, err)
	}
	return label, nil
}
