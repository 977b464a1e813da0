package chart

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
)

// A piece is a rectangle of pixels that is compressed already, a line at a time.
// It copies only from itself, so it can stand anywhere in a picture of the width
// that it was made for. It is never changed.
type piece struct {
	width int
	lines [][]code
	bits  int // in all its lines

	// What it adds to a checksum: the sum of its pixels, and of each times its
	// offset in the picture from the piece's first.
	sum, moment uint64
}

// size returns the bytes that a piece holds, or a little more.
func (t *piece) size() int {
	size := 0
	for _, line := range t.lines {
		size += 24 + 8*cap(line)
	}
	return size
}

// newPiece compresses pixels, of at most [mostColours], for a picture of some
// width, which is at least [nearestLine].
func newPiece(book *codebook, pixels *image.Paletted, pictureWidth int) *piece {
	stride := pictureWidth + 1 // a PNG's line starts with its filter
	t := &piece{width: pixels.Stride, lines: make([][]code, pixels.Rect.Dy())}
	for y := range t.lines {
		for x := 0; x < t.width; {
			next, covered := bestCode(book, pixels, x, y, stride)
			t.lines[y] = pack(t.lines[y], next)
			t.bits += int(next.length)
			x += covered
		}
		for x, index := range pixels.Pix[y*t.width:][:t.width] {
			t.sum += uint64(index)
			t.moment += uint64(index) * uint64(y*stride+x)
		}
	}
	return t
}

// bestCode returns the code that saves most on the pixels from x, y, and how
// many it covers. It repeats the pixel before, or those straight above in any line.
func bestCode(book *codebook, pixels *image.Paletted, x, y, stride int) (best code, covered int) {
	at := pixels.PixOffset(x, y)
	wanted := pixels.Pix[at:][:min(pixels.Stride-x, longestCopy)]
	best, covered = book.symbols[wanted[0]], 1
	saving := func(c code, count int) int { return count*int(book.symbols[0].length) - int(c.length) }
	try := func(from, distance int) {
		length := 0
		for length < len(wanted) && pixels.Pix[from+length] == wanted[length] {
			length++
		}
		if length < max(shortestCopy, covered+1) {
			return
		}
		c := book.copy(length, distance)
		if saving(c, length) > saving(best, covered) {
			best, covered = c, length
		}
	}
	if x > 0 {
		try(at-1, 1)
	}
	for up := 1; up <= min(y, farthestCopy/stride) && covered < len(wanted); up++ {
		try(at-up*pixels.Stride, up*stride)
	}
	return best, covered
}

// A band is a line of pieces of one height. It starts one pixel left of the
// picture, in the palette's first colour: a PNG reads that as "no filter".
type band []*piece

// mosaic joins bands, from top to bottom, into a PNG. It copies their bits and
// looks at no pixel. Package png takes 0.4 to 0.6 ms for a board, which is nearly
// as long as all the rest of a reply; this takes under a tenth of that.
func mosaic(book *codebook, colours color.Palette, width int, bands ...band) []byte {
	const framing = 200 // bytes, at most, around the palette and the pieces
	height, bits := 0, 0
	for _, b := range bands {
		height += len(b[0].lines)
		for _, t := range b {
			bits += t.bits
		}
	}
	file := append(make([]byte, 0, framing+3*len(colours)+bits/8), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", func(data []byte) []byte {
		data = binary.BigEndian.AppendUint32(data, uint32(width))
		data = binary.BigEndian.AppendUint32(data, uint32(height))
		return append(data, 8, 3, 0, 0, 0) // a byte to a pixel, from a palette
	})
	file = appendChunk(file, "PLTE", func(data []byte) []byte {
		for _, colour := range colours {
			r, g, b, _ := colour.RGBA()
			data = append(data, byte(r>>8), byte(g>>8), byte(b>>8))
		}
		return data
	})
	file = appendChunk(file, "IDAT", func(data []byte) []byte {
		data = append(data, 0x78, 0x01) // zlib's header
		data = appendBands(data, book, bands)
		return binary.BigEndian.AppendUint32(data, adler(bands, width+1, height))
	})
	return appendChunk(file, "IEND", func(data []byte) []byte { return data })
}

// appendChunk frames what appendData appends with its length, kind and checksum.
func appendChunk(file []byte, kind string, appendData func([]byte) []byte) []byte {
	start := len(file)
	file = append(file, 0, 0, 0, 0)
	file = append(file, kind...)
	file = appendData(file)
	binary.BigEndian.PutUint32(file[start:], uint32(len(file)-start-8))
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start+4:]))
}

func appendBands(data []byte, book *codebook, bands []band) []byte {
	w := bitWriter{bytes: data}
	w.write(book.header...)
	for _, b := range bands {
		for y := range b[0].lines {
			for _, t := range b {
				w.write(t.lines[y]...)
			}
		}
	}
	w.write(book.symbols[endOfBlock])
	return w.finish()
}

// adler returns the Adler-32 checksum (RFC 1950) of a picture's lines. Its two
// halves are the sum of the bytes, and the sum of each times its distance from the end.
func adler(bands []band, stride, height int) uint32 {
	const modulus = 65521
	toEnd := uint64(stride * height)
	sum, weighted := uint64(1), toEnd
	for _, b := range bands {
		for _, t := range b {
			sum += t.sum
			weighted += t.sum*toEnd - t.moment
			toEnd -= uint64(t.width)
		}
		toEnd -= uint64(stride * (len(b[0].lines) - 1))
	}
	return uint32(weighted%modulus<<16 | sum%modulus)
}
