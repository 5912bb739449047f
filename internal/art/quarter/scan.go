package quarter

import "slices"

// scan is one pass over the picture. A plain file mostly has one, with everything. A progressive file has several, each
// with a band of the frequencies, and either their high bits or one more bit of each.
type scan struct {
	*decoder
	parts []*part
	// first and last bound the band.
	first, last int
	// lowestBit is the place of the lowest bit that the scan gives.
	lowestBit int
	refines   bool
	// emptyBlocks counts the blocks, from the present one on, that have no new frequency left in the band.
	emptyBlocks int
}

// part is a component as one scan has it.
type part struct {
	*component
	dc, ac *huffmanTable
	// lastLevel is that of the block before, since only the difference is stored.
	lastLevel int
}

// A symbol for the frequencies after the first is a run of zeros and the size of the value after them. With no size,
// longestRun means sixteen zeros, and any other ends the block.
const longestRun = 15

func (d *decoder) readScan(header []byte) error {
	s, err := d.newScan(header)
	if err != nil {
		return err
	}
	d.hasScan = true
	columns, rows := s.units()
	for unit := range columns * rows {
		if unit > 0 && d.unitsBetweenRestarts > 0 && unit%d.unitsBetweenRestarts == 0 {
			if err := s.restart(); err != nil {
				return err
			}
		}
		s.readUnit(unit%columns, unit/columns)
		if d.in.hasFailed {
			return errDamaged
		}
	}
	return nil
}

func (d *decoder) newScan(header []byte) (*scan, error) {
	const bytesInAPart, tailBytes = 2, 3
	if len(header) == 0 || header[0] == 0 || len(header) != 1+bytesInAPart*int(header[0])+tailBytes {
		return nil, errDamaged
	}
	parts, tail := header[1:len(header)-tailBytes], header[len(header)-tailBytes:]
	s := &scan{decoder: d, last: frequenciesInFull - 1}
	if d.isProgressive {
		earlierBit, lowestBit := halves(tail[2])
		s.first = int(tail[0])
		s.last = int(tail[1])
		s.lowestBit = lowestBit
		s.refines = earlierBit != 0
	}
	if s.first > s.last || s.last >= frequenciesInFull || len(parts) > bytesInAPart*len(d.components) {
		return nil, errDamaged
	}
	for pair := range slices.Chunk(parts, bytesInAPart) {
		index := slices.IndexFunc(d.components, func(c *component) bool { return c.id == pair[0] })
		dc, ac := halves(pair[1])
		if index < 0 || max(dc, ac) >= mostTables {
			return nil, errDamaged
		}
		p := &part{component: d.components[index], dc: d.dcTables[dc], ac: d.acTables[ac]}
		needsDC := s.first == 0 && !s.refines
		if (needsDC && p.dc == nil) || (s.last > 0 && p.ac == nil) {
			return nil, errDamaged
		}
		s.parts = append(s.parts, p)
	}
	return s, nil
}

// units counts the scan's units each way. With one component a unit is one block, and none is wholly off the picture.
func (s *scan) units() (columns, rows int) {
	if len(s.parts) > 1 {
		return s.unitsInARow(), s.rowsOfUnits()
	}
	only := s.parts[0]
	return dividedUp(s.width*only.across, blockSide*s.unitAcross), dividedUp(s.height*only.down, blockSide*s.unitDown)
}

func (s *scan) restart() error {
	marker, err := s.in.nextMarker()
	if err != nil || !isRestart(marker) {
		return errDamaged
	}
	s.emptyBlocks = 0
	for _, p := range s.parts {
		p.lastLevel = 0
	}
	return nil
}

func (s *scan) readUnit(column, row int) {
	if len(s.parts) == 1 {
		only := s.parts[0]
		s.readBlock(only, row*only.blocksInARow+column)
		return
	}
	for _, p := range s.parts {
		for y := range p.down {
			for x := range p.across {
				s.readBlock(p, (row*p.down+y)*p.blocksInARow+column*p.across+x)
			}
		}
	}
}

func (s *scan) readBlock(p *part, index int) {
	if s.first == 0 {
		s.readLevel(p, &p.blocks[index])
	}
	switch {
	case s.last == 0:
	case s.refines:
		s.refineBand(p, index)
	default:
		s.readBand(p, index)
	}
}

func (s *scan) readLevel(p *part, b *block) {
	if s.refines {
		b[level] |= int16(s.in.bits(1) << s.lowestBit)
		return
	}
	size := int(s.in.symbol(p.dc))
	if size > longestCode {
		s.in.hasFailed = true
		return
	}
	p.lastLevel += s.in.signed(size)
	b[level] = int16(p.lastLevel << s.lowestBit)
}

// readEmptyBlocks reads how many blocks a symbol ends.
func (s *scan) readEmptyBlocks(run int) { s.emptyBlocks = 1<<run + s.in.bits(run) }

// readBand reads the first bits of a block's frequencies, other than its level.
func (s *scan) readBand(p *part, index int) {
	for frequency := max(1, s.first); frequency <= s.last && s.emptyBlocks == 0; frequency++ {
		run, size := halves(s.in.symbol(p.ac))
		if size == 0 && run < longestRun {
			s.readEmptyBlocks(run)
			break
		}
		frequency += run
		if size > 0 {
			p.set(index, frequency, s.in.signed(size)<<s.lowestBit)
		}
	}
	s.emptyBlocks = max(0, s.emptyBlocks-1)
}

// set gives a frequency its first value.
func (c *component) set(index, frequency, value int) {
	if kept := c.blocks[index].at(frequency); kept != nil {
		*kept = int16(value)
	}
	if c.nonzero != nil {
		c.nonzero[index] |= 1 << frequency
	}
}

// refineBand reads one more bit of each of a block's frequencies. Runs count only those that have been 0 so far.
func (s *scan) refineBand(p *part, index int) {
	frequency := max(1, s.first)
	for ; frequency <= s.last && s.emptyBlocks == 0; frequency++ {
		run, size := halves(s.in.symbol(p.ac))
		if size == 0 && run < longestRun {
			s.readEmptyBlocks(run)
			break
		}
		value := s.in.signed(min(1, size)) << s.lowestBit
		frequency = s.refinePast(p, index, frequency, run)
		if value != 0 {
			p.set(index, frequency, value)
		}
	}
	if s.emptyBlocks > 0 {
		s.refinePast(p, index, frequency, frequenciesInFull)
		s.emptyBlocks--
	}
}

// refinePast goes past some zeros, and returns the frequency of the next. It reads a bit for each other one on the way.
func (s *scan) refinePast(p *part, index, frequency, zeros int) int {
	for ; frequency <= s.last; frequency++ {
		if p.nonzero[index]&(1<<frequency) == 0 {
			if zeros == 0 {
				break
			}
			zeros--
			continue
		}
		growth := int16(s.in.bits(1) << s.lowestBit)
		kept := p.blocks[index].at(frequency)
		switch {
		case kept == nil:
		case *kept < 0:
			*kept -= growth
		default:
			*kept += growth
		}
	}
	return frequency
}
