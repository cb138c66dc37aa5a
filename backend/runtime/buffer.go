package runtime

import (
	"math"
	"strconv"
	"sync"
)

// spareBuffers has the room, as *[]byte, of Buffers that are finished. The collector empties it.
var spareBuffers sync.Pool

func bufferBorrow() *[]byte {
	if room, _ := spareBuffers.Get().(*[]byte); room != nil {
		return room
	}
	return new([]byte)
}

// bufferFinish keeps the room under a pointer of its own, since the program may still hold the Buffer.
func bufferFinish(from *[]byte) string {
	text, room := bufferText(from), (*from)[:0]
	*from = nil
	spareBuffers.Put(&room)
	return text
}

// longestNumber is more than the bytes of any Int or Float.
const longestNumber = 32

const digitPairs = "00010203040506070809101112131415161718192021222324252627282930313233343536373839404142434445464748495051525354555657585960616263646566676869707172737475767778798081828384858687888990919293949596979899"

// spellInt writes the number at the end of the room, and gives where it starts.
func spellInt(value int64, room *[20]byte) int {
	start, number := len(room), uint64(value)
	if value < 0 {
		number = -number
	}
	for ; number >= 100; number /= 100 {
		start -= 2
		pair := 2 * (number % 100)
		room[start], room[start+1] = digitPairs[pair], digitPairs[pair+1]
	}
	start -= 2
	room[start], room[start+1] = digitPairs[2*number], digitPairs[2*number+1]
	if number < 10 {
		start++
	}
	if value < 0 {
		start--
		room[start] = '-'
	}
	return start
}

func bufferAddInt(value int64, to *[]byte) {
	reserve(to, longestNumber)
	if uint64(value) < 10 {
		*to = append(*to, '0'+byte(value))
		return
	}
	var room [20]byte
	*to = append(*to, room[spellInt(value, &room):]...)
}

// bufferAddFloat first tries six decimals. If they read back as the value, and make at most 15 digits, then no other
// numeral of so few digits does, and they are the shortest but for zeros at their end.
func bufferAddFloat(value float64, to *[]byte) {
	reserve(to, longestNumber)
	size := math.Abs(value)
	if digits := uint64(int64(size*1e6 + 0.5)); size >= 1e-4 && size < 1e9 && float64(int64(digits))/1e6 == size {
		if value < 0 {
			*to = append(*to, '-')
		}
		bufferAddInt(int64(digits/1e6), to)
		high, middle, low := 2*(digits/1e4%100), 2*(digits/100%100), 2*(digits%100)
		*to = append(*to, '.', digitPairs[high], digitPairs[high+1], digitPairs[middle], digitPairs[middle+1],
			digitPairs[low], digitPairs[low+1])
		text := *to
		end := len(text)
		for text[end-1] == '0' && text[end-2] != '.' {
			end--
		}
		*to = (*to)[:end]
	} else if size >= 1e-4 && size < 1e16 && value != math.Trunc(value) {
		*to = strconv.AppendFloat(*to, value, 'f', -1, 64)
	} else {
		*to = append(*to, floatText(value)...)
	}
}

const quote = 0x22

// needsNoEscape tells whether none of eight bytes is below a space, a quote or a backslash.
func needsNoEscape(word uint64) bool {
	const ones = 0x0101010101010101
	return ((word-0x20*ones)|((word^(quote*ones))-ones)|((word^('\\'*ones))-ones))&^word&(0x80*ones) == 0
}

func fourBytes(text string) uint64 {
	_ = text[3]
	return uint64(uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16 | uint32(text[3])<<24)
}

// plainLength is at most the number of bytes before the first that JSON escapes. It looks at eight at a time, of which
// the last may overlap those before them.
func plainLength(text string) int {
	length := 0
	for len(text)-length > 8 && needsNoEscape(fourBytes(text[length:])|fourBytes(text[length+4:])<<32) {
		length += 8
	}
	if last := len(text) - 4; last >= 0 && last-length <= 4 {
		first := length
		if first > last {
			first = last
		}
		if needsNoEscape(fourBytes(text[first:]) | fourBytes(text[last:])<<32) {
			return len(text)
		}
	}
	return length
}

func bufferAddJson(text string, to *[]byte) {
	reserve(to, len(text)+2)
	*to = append(*to, quote)
	start := 0
	for i := plainLength(text); i < len(text); i++ {
		char := text[i]
		if char >= 0x20 && char != quote && char != '\\' {
			continue
		}
		reserve(to, len(text)-start+6) // The rest, five bytes more for this escape, and the quote.
		*to = append(*to, text[start:i]...)
		start = i + 1
		if char >= 0x20 {
			*to = append(*to, '\\', char)
		} else if char >= '\b' && char <= '\r' && char != '\v' {
			*to = append(*to, '\\', "btnvfr"[char-'\b'])
		} else {
			*to = append(*to, '\\', 'u', '0', '0', '0'+char>>4, "0123456789abcdef"[char&15])
		}
	}
	*to = append(*to, text[start:]...)
	*to = append(*to, quote)
}
