//go:build !latefonts

package fonts

import _ "embed"

var (
	//go:embed RobotoCondensed-Regular.ttf
	fullRegularData []byte
	//go:embed RobotoCondensed-Bold.ttf
	fullBoldData []byte
	//go:embed DroidSansFallback.ttf
	fallbackData []byte
)

// Large returns one of LargeFiles.
func Large(file string) []byte {
	switch file {
	case fullRegular:
		return fullRegularData
	case fullBold:
		return fullBoldData
	case fallback:
		return fallbackData
	}
	return nil
}
