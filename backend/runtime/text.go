package runtime

import (
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"
)

// validText puts U+FFFD for each byte that is not UTF-8.
func validText(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return string([]rune(text))
}

func charOf(code int64) rune {
	if uint64(code) > utf8.MaxRune || !utf8.ValidRune(rune(code)) {
		return utf8.RuneError
	}
	return rune(code)
}

func checkCharStart(text string, offset int64, place string) {
	if offset < int64(len(text)) && !utf8.RuneStart(text[offset]) {
		panic(fail("offset "+strconv.FormatInt(offset, 10)+" is inside a character", place))
	}
}

func textSlice(text string, from, to int64, place string) string {
	checkRange(from, to, len(text), place)
	checkCharStart(text, from, place)
	checkCharStart(text, to, place)
	return text[from:to]
}

// textBoundary is the nearest offset, at or before this one, where the text may be cut.
func textBoundary(text string, offset int64) int64 {
	if offset >= int64(len(text)) {
		return int64(len(text))
	}
	for ; offset > 0; offset-- {
		if utf8.RuneStart(text[offset]) {
			return offset
		}
	}
	return 0
}

func textBetween(text string, from, to int64) string {
	if to <= from {
		return ""
	}
	return text[textBoundary(text, from):textBoundary(text, to)]
}

// textPart shares the bytes of the whole if that is short, or if the two sizes have the same highest bit. Unlike a
// limit on their ratio, that also bounds what a part of a part keeps alive.
func textPart(text string, from, to, longestCopy int64) string {
	if to <= from {
		return ""
	}
	part := text[textBoundary(text, from):textBoundary(text, to)]
	if len(text) < 256 || len(part)^len(text) < len(part) || int64(len(part)) > longestCopy {
		return part
	}
	return strings.Clone(part)
}

func textPeek(text string, offset int64) int64 {
	if uint64(offset) < uint64(len(text)) {
		return int64(text[offset])
	}
	return -1
}

func textFind(text, part string, from int64) int64 {
	if from > int64(len(text)) {
		return -1
	}
	if from < 0 {
		from = 0
	}
	if found := strings.Index(text[from:], part); found >= 0 {
		return from + int64(found)
	}
	return -1
}

// eightBytes becomes a single load.
func eightBytes(text string) uint64 {
	_ = text[7]
	return uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
		uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
}

// textCompare does without Go's comparison, which is a further call and, for three answers, two of them.
func textCompare(left, right string) int64 {
	i := 0
	for i+8 <= len(left) && i+8 <= len(right) && eightBytes(left[i:i+8]) == eightBytes(right[i:i+8]) {
		i += 8
	}
	for ; i < len(left) && i < len(right); i++ {
		if left[i] != right[i] {
			return (int64(left[i])-int64(right[i]))>>63 | 1
		}
	}
	return intCompare(int64(len(left)), int64(len(right)))
}

// textLength counts the bytes that start a character, since a Text is always UTF-8.
func textLength(text string) int64 {
	count := int64(len(text))
	for i := 0; i < len(text); i++ {
		count -= int64(text[i] &^ (text[i] << 1) >> 7)
	}
	return count
}

// intText is inlined, so digits that are only joined or printed stay on the stack.
func intText(number int64) string {
	var room [20]byte
	return string(room[spellInt(number, &room):])
}

func textBytes(text string) *[]byte {
	copied := []byte(text)
	return &copied
}

func textOfBytes(from *[]byte) string {
	return validText(string(*from))
}

func bytesAreText(from *[]byte) bool {
	return utf8.Valid(*from)
}

// bufferAdd, like the next, is as large as Go will inline.
func bufferAdd(text string, to *[]byte) {
	if len(text) > cap(*to)-len(*to) {
		growBuffer(to, len(text))
	}
	*to = append(*to, text...)
}

func bufferAddChar(char rune, to *[]byte) {
	if char < utf8.RuneSelf && len(*to) < smallObject {
		*to = append(*to, byte(char)) // In this form Go stores no pointer, and so needs no write barrier.
	} else {
		addAnyChar(char, to)
	}
}

func addAnyChar(char rune, to *[]byte) {
	reserve(to, utf8.UTFMax)
	*to = utf8.AppendRune(*to, char)
}

func bufferText(from *[]byte) string {
	if len(*from) > smallObject {
		checkText(len(*from))
	}
	return string(*from)
}

// bufferShare is bufferText for a program in which no Buffer's bytes are ever written over. It makes no copy of what
// fills half of its room.
func bufferShare(from *[]byte) string {
	if len(*from) < cap(*from)/2 {
		return bufferText(from)
	}
	return *(*string)(unsafe.Pointer(from))
}
