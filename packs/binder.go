package packs

import "fleetsheet/internal/draw"

// binder gathers pages. To save paper, a short part can start in the room that an earlier one has left.
type binder struct {
	pages []draw.Page
	// shared holds the indexes of the pages on which a part for the whole battle may start.
	shared []int
}

const noPage = -1

func (b *binder) lastPage() int { return len(b.pages) - 1 }

// filled is how far down a page is filled. It is 0 for noPage, and for a page that nothing more may go on.
func (b *binder) filled(index int) draw.Length {
	if index == noPage {
		return 0
	}
	page := b.pages[index]
	if isLandscape := page.Size.W > page.Size.H; isLandscape {
		return 0
	}
	return page.Filled
}

// add adds a part that was offered the rest of one page, and may have taken it.
func (b *binder) add(offered int, part []draw.Page) {
	if len(part) > 0 && part[0].Continues && offered != noPage {
		page := &b.pages[offered]
		page.Shapes = append(page.Shapes, part[0].Shapes...)
		page.Cuts = append(page.Cuts, part[0].Cuts...)
		page.Bookmarks = append(page.Bookmarks, part[0].Bookmarks...)
		page.Filled = part[0].Filled
		part = part[1:]
	}
	b.pages = append(b.pages, part...)
}

// shareFrom offers the pages from one on to the parts for the whole battle.
func (b *binder) shareFrom(first int) {
	for index := first; index < len(b.pages); index++ {
		if b.filled(index) > 0 {
			b.shared = append(b.shared, index)
		}
	}
}

// emptiestSharedPage returns noPage if none is shared.
func (b *binder) emptiestSharedPage() int {
	emptiest := noPage
	for _, index := range b.shared {
		hasRoom := b.filled(index) > 0
		if hasRoom && (emptiest == noPage || b.filled(index) < b.filled(emptiest)) {
			emptiest = index
		}
	}
	return emptiest
}
