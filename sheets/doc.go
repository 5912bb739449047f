// Package sheets lays out pages: record sheets from records and a template, the roster, the quick reference and the
// comparison. It computes no game value and does not know which game it prints.
//
// A template chooses one of two layouts for its record sheets. The grid gives each record one or more equal slots,
// or a card. The flow gives each record only the room that it needs, and packs the records into columns. Both draw
// their records, and place the reference tables, with the same code.
//
// A file's name says which part it holds:
//
//	job, blank   the ways in: a fleet's record sheets, and blank ones
//	grid_*       the grid layout
//	flow_*       the flow layout
//	tables_*     the reference tables: which to print, and how they fit the space that a layout offers
//	form, entry  what all records are drawn with, and which of them share a head
//	record_*     the parts of a record: its head, its frame, its body of tracks in bands or grids, its lines
//	             and its picture
//	shared_*     several units under one head
//	track_*      the parts of a track, and each kind of track
//	memory       records that are kept from one call to the next, for an editor
//	alike        whether two tracks, or two bodies, are drawn alike
//
// The roster, the quick reference and the comparison have a file each. Lengths are in millimetres.
package sheets
