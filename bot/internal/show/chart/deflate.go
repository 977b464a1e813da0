package chart

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// This file writes the part of DEFLATE (RFC 1951) that pieces need. Package flate
// fits a Huffman code to each stream, so its output cannot be cut up and joined
// again. Here every stream has the same code, so it can.

const (
	mostColours  = 13
	shortestCopy = 3
	longestCopy  = 257
	nearestLine  = 129 // a copy from further back than one pixel is at least this far
	farthestCopy = 1 << 15
	endOfBlock   = 256
)

// A code is a string of bits, of which the lowest is written first.
type code struct {
	bits   uint32
	length uint32
}

func (c code) then(next code) code { return code{c.bits | next.bits<<c.length, c.length + next.length} }

// A codebook is the Huffman code that all pieces share. It is never changed.
type codebook struct {
	symbols   []code // colours, then the end of the block, then lengths of copies
	distances []code
	header    []code // opens a block, and declares the two above
}

// newCodebook gives short codes to the few symbols that pieces use, and none to the rest.
func newCodebook() *codebook {
	times := func(count int, length uint32) []uint32 { return slices.Repeat([]uint32{length}, count) }
	symbols := slices.Concat(times(mostColours, 4), times(endOfBlock-mostColours, 0), times(18, 7), times(12, 8))
	distances := slices.Concat(times(1, 1), times(13, 0), times(16, 5))

	// The header spells those lengths in a third code, whose own lengths it lists in a set order.
	spelling := [19]uint32{0: 1, 1: 4, 4: 3, 5: 3, 7: 3, 8: 4}
	header := []code{
		{1, 1}, // the last block
		{2, 2}, // which brings its own code
		{uint32(len(symbols) - 257), 5},
		{uint32(len(distances) - 1), 5},
		{uint32(len(spelling) - 4), 4},
	}
	for _, length := range [...]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15} {
		header = pack(header, code{spelling[length], 3})
	}
	spelt := canonical(spelling[:])
	for _, length := range slices.Concat(symbols, distances) {
		header = pack(header, spelt[length])
	}
	return &codebook{symbols: canonical(symbols), distances: canonical(distances), header: header}
}

// canonical returns the Huffman code in which each symbol has a given length.
func canonical(lengths []uint32) []code {
	codes := make([]code, len(lengths))
	var next uint32
	for length := uint32(1); length <= slices.Max(lengths); length++ {
		next <<= 1
		for symbol := range lengths {
			if lengths[symbol] == length {
				codes[symbol] = code{bits.Reverse32(next) >> (32 - length), length}
				next++
			}
		}
	}
	return codes
}

// copy returns the code for repeating length pixels from distance back.
func (b *codebook) copy(length, distance int) code {
	lengthSymbol, lengthExtra := split(length-shortestCopy, 2)
	distanceSymbol, distanceExtra := split(distance-1, 1)
	return b.symbols[endOfBlock+1+lengthSymbol].then(lengthExtra).then(b.distances[distanceSymbol]).then(distanceExtra)
}

// split parts a number like a float: a symbol for its size and the kept bits
// after its leading one, and then its other bits as they are.
func split(number, kept int) (symbol int, extra code) {
	dropped := max(0, bits.Len(uint(number))-1-kept)
	return dropped<<kept + number>>dropped, code{uint32(number & (1<<dropped - 1)), uint32(dropped)}
}

// pack appends a code, joining it to the last one where the two fit in one.
func pack(codes []code, next code) []code {
	last := len(codes) - 1
	if last < 0 || codes[last].length+next.length > 32 {
		return append(codes, next)
	}
	codes[last] = codes[last].then(next)
	return codes
}

// A bitWriter appends codes to a slice of bytes.
type bitWriter struct {
	bytes   []byte
	pending uint64
	count   uint32 // of pending bits, which is below 32 between calls
}

func (w *bitWriter) write(codes ...code) {
	for _, c := range codes {
		w.pending |= uint64(c.bits) << w.count
		w.count += c.length
		if w.count >= 32 {
			w.bytes = binary.LittleEndian.AppendUint32(w.bytes, uint32(w.pending))
			w.pending >>= 32
			w.count -= 32
		}
	}
}

// finish pads the last byte, and returns them all.
func (w *bitWriter) finish() []byte {
	for shift := uint32(0); shift < w.count; shift += 8 {
		w.bytes = append(w.bytes, byte(w.pending>>shift))
	}
	return w.bytes
}
