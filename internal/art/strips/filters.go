package strips

// A row is stored as differences from a guess. Its filter says what the guess at each byte is.
const (
	noGuess = iota
	guessLeft
	guessAbove
	guessMean
	guessNearest
)

// unfilter rewrites a row as one with no filter. The row above has none, and is all zeros for the first.
func unfilter(row, above []byte, bytesInAPixel int) error {
	filter := row[0]
	row[0] = noGuess
	row, above = row[1:], above[1:]
	switch filter {
	case noGuess:
	case guessLeft:
		for i := bytesInAPixel; i < len(row); i++ {
			row[i] += row[i-bytesInAPixel]
		}
	case guessAbove:
		for i := range row {
			row[i] += above[i]
		}
	case guessMean:
		for i := range bytesInAPixel {
			row[i] += above[i] / 2
		}
		for i := bytesInAPixel; i < len(row); i++ {
			row[i] += byte((int(row[i-bytesInAPixel]) + int(above[i])) / 2)
		}
	case guessNearest:
		for i := range bytesInAPixel {
			row[i] += above[i]
		}
		for i := bytesInAPixel; i < len(row); i++ {
			row[i] += nearest(row[i-bytesInAPixel], above[i], above[i-bytesInAPixel])
		}
	default:
		return errDamaged
	}
	return nil
}

// nearest is Paeth's guess: the neighbour that is nearest to left + above - corner.
func nearest(left, above, corner byte) byte {
	fromLeft := distance(int(above), int(corner))
	fromAbove := distance(int(left), int(corner))
	fromCorner := distance(int(left)+int(above), 2*int(corner))
	switch {
	case fromLeft <= fromAbove && fromLeft <= fromCorner:
		return left
	case fromAbove <= fromCorner:
		return above
	}
	return corner
}

func distance(a, b int) int { return max(a-b, b-a) }
