package thai_test

import (
	"strings"
	"testing"

	"fleetsheet/internal/thai"
)

func TestTextIsDividedBetweenItsWords(t *testing.T) {
	for _, want := range []string{
		"เรือ|ลำ|นี้|เสีย|หาย|จาก|การ|โจมตี",
		"ภาษา|ไทย ",
		"(ภาษา|ไทย)",
		"ภาษาABC|ไทย",
		"",
	} {
		if got := strings.Join(thai.Words(strings.ReplaceAll(want, "|", "")), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
