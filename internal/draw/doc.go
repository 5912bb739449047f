// Package draw is the drawing model: pages of plain shapes. Layout makes them, and a back end only replays them in
// its own format. Lengths are millimetres, the origin is at the top left, and y runs down.
//
// # Writing a back end
//
// A back end is a package that takes a [Document], or one [Page] of it, with the [fonts.Set] that its text was
// measured with, and returns bytes. It decides nothing about layout. For each page it paints Page.Shapes and then
// Page.Cuts, in order, each shape over those before it. There are five kinds of shape:
//
//   - A [Path] is an [Outline] of lines and cubic curves. Fill it and then stroke it, as its [Style] says.
//     A [Color] of zero is no paint, and all others are opaque. Strokes have round joins and ends.
//   - A [Box] is a rectangle. [Box.Outline] makes a path of it.
//   - A [Text] is one line of text. [Text.Trace] makes paths of it, so the format needs no fonts.
//     [Text.Glyphs] yields it a glyph at a time, for a format that can store each glyph once.
//   - A [Picture] shows a player's [Art] in a rectangle, and nothing outside that. The art is filled paths, which
//     are multiplied by [Picture.Scale], or else a [Bitmap].
//   - A [Use] paints a [Group] of other shapes at a point, and perhaps turns it upside down about that point.
//
// The shortest back end calls [Flatten], which follows each Use and hands over the other four kinds at their
// places on the page; this package's example is a whole back end of that sort, and package raster is a real one.
// If the format can refer to a drawing, follow each Use yourself and store once each group that [CountUses] finds
// more than once, which keeps a large fleet's file small. Package svg is the simplest that does so.
// Another format of pixels needs no back end, but only a method beside PNG on raster.Sheet.
//
// Bookmarks, the title and Document.Duplex are for formats that have a place for them. Roles, tags, Page.Filled
// and Page.Continues do not change what is painted. The same pages must always give the same bytes.
//
// To test a back end, give it testkit.SamplePage, have another program draw the result, and compare that with
// raster.Render by testkit.StrayInk, as package svg's test does. To offer it to players, add it to pageFormats in
// package packs.
package draw
