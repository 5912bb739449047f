package yamlfile

import "testing"

func TestEachSlipIsFoundInItsExample(t *testing.T) {
	slips := commonSlips()
	for _, want := range slips {
		if _, _, got := findSlip(slips, []string{want.example}, 1); got != want.message {
			t.Errorf("%q gets %q, want %q", want.example, got, want.message)
		}
	}
}
