package billing

import "testing"

func TestTax(t *testing.T) {
	for cents, want := range map[int64]int64{100: 20, 3: 1} {
		if got := Tax(cents, 20); got != want {
			t.Errorf("Tax(%d) = %d, want %d", cents, got, want)
		}
	}
}
