package quarter

import (
	"encoding/binary"
	"image"
	"image/color"
)

// frame is the picture's size and all that has been read of it.
type frame struct {
	width, height int
	isProgressive bool
	components    []*component
	// A unit is the least part of the picture that has whole blocks of every component. It spans as many blocks as the
	// finest component has in it.
	unitAcross, unitDown int
	hasScan              bool
}

// component is the brightness, or one of the two measures of colour.
type component struct {
	id, quantisation byte
	// across and down count its blocks in a unit.
	across, down int
	blocksInARow int
	blocks       []block
	// nonzero has, for each block of a progressive file, a bit for each frequency that is not 0. A later scan cannot be
	// read without that.
	nonzero []uint64
}

// block holds the four lowest frequencies, as they are stored.
type block [4]int16

// These are the places in a block.
const (
	level = iota
	slopeAcross
	slopeDown
	twist
)

// twistInFile is the place of twist in the order of the file. The other three have the same places as in a block.
const twistInFile = 4

// at returns where a block keeps a frequency, by its place in the file's order, or nil if it does not keep it.
func (b *block) at(frequency int) *int16 {

	switch {
	case frequency <= slopeDown:
		return &b[frequency]
	case frequency == twistInFile:
		return &b[twist]
	}
	return nil
}

func dividedUp(number, by int) int { return (number + by - 1) / by }

func (f *frame) unitsInARow() int { return dividedUp(f.width, blockSide*f.unitAcross) }

func (f *frame) rowsOfUnits() int { return dividedUp(f.height, blockSide*f.unitDown) }

func (f *frame) readFrame(segment []byte, isProgressive bool) error {
	const head, bytesInAComponent, mostBlocksEachWay = 6, 3, 4
	if f.components != nil || len(segment) < head || len(segment) != head+bytesInAComponent*int(segment[5]) {
		return errDamaged
	}
	bitsInASample, count := segment[0], segment[5]
	if bitsInASample != 8 || (count != 1 && count != 3) {
		return ErrUnusual
	}
	f.isProgressive = isProgressive
	f.height = int(binary.BigEndian.Uint16(segment[1:]))
	f.width = int(binary.BigEndian.Uint16(segment[3:]))
	for rest := segment[head:]; len(rest) > 0; rest = rest[bytesInAComponent:] {
		across, down := halves(rest[1])
		if min(across, down) < 1 || max(across, down) > mostBlocksEachWay || rest[2] >= mostTables {
			return errDamaged
		}
		if count == 1 {
			// A lone component is stored a block at a time, whatever it says.
			across, down = 1, 1
		}
		f.components = append(f.components, &component{id: rest[0], across: across, down: down, quantisation: rest[2]})
		f.unitAcross = max(f.unitAcross, across)
		f.unitDown = max(f.unitDown, down)
	}
	for _, c := range f.components {
		c.blocksInARow = c.across * f.unitsInARow()
		c.blocks = make([]block, c.blocksInARow*c.down*f.rowsOfUnits())
		if isProgressive {
			c.nonzero = make([]uint64, len(c.blocks))
		}
	}
	return nil
}

// picture returns the picture once all its scans have been read.
func (d *decoder) picture() (image.Image, error) {
	if !d.hasScan {
		return nil, errDamaged
	}
	if len(d.components) == 3 && (d.isRGB || d.components[0].id == 'R') {
		return nil, ErrUnusual
	}
	return (*quartered)(d), nil
}

// quartered works out each pixel when it is asked for, so that no memory is needed for the pixels.
type quartered decoder

func (q *quartered) ColorModel() color.Model { return color.RGBAModel }

func (q *quartered) Bounds() image.Rectangle {
	return image.Rect(0, 0, dividedUp(q.width, 4), dividedUp(q.height, 4))
}

func (q *quartered) At(x, y int) color.Color { return q.RGBA64At(x, y) }

// RGBA64At makes this an image.RGBA64Image, which can be drawn with no allocation for each pixel.
func (q *quartered) RGBA64At(x, y int) color.RGBA64 {
	if !image.Pt(x, y).In(q.Bounds()) {
		return color.RGBA64{}
	}
	const noColour = 128
	pixel := color.YCbCr{Y: q.sample(q.components[0], x, y), Cb: noColour, Cr: noColour}
	if len(q.components) == 3 {
		pixel.Cb = q.sample(q.components[1], x, y)
		pixel.Cr = q.sample(q.components[2], x, y)
	}
	red, green, blue, alpha := pixel.RGBA()
	return color.RGBA64{R: uint16(red), G: uint16(green), B: uint16(blue), A: uint16(alpha)}
}

// sample returns a component's value at a pixel, which is that of one quarter of a block.
func (q *quartered) sample(c *component, x, y int) uint8 {
	x = x * c.across / q.unitAcross
	y = y * c.down / q.unitDown
	b := &c.blocks[y/2*c.blocksInARow+x/2]
	steps := &q.steps[c.quantisation]
	// Each slope adds to the block's first half, and takes from its second.
	signAcross := int32(1 - 2*(x%2))
	signDown := int32(1 - 2*(y%2))
	sum := int32(b[level])*steps[level] +
		signAcross*int32(b[slopeAcross])*steps[slopeAcross] +
		signDown*int32(b[slopeDown])*steps[slopeDown] +
		signAcross*signDown*int32(b[twist])*steps[twistInFile]
	const middle = 128
	return uint8(max(0, min(0xff, middle+(sum+4)>>3)))
}
