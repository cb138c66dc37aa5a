package runtime

import (
	"math"
	"strconv"
	"strings"
)

func shiftLeft(value, count int64) int64 {
	return value << uint64(count)
}

func shiftRight(value, count int64) int64 {
	return value >> uint64(count)
}

func intCompare(left, right int64) int64 {
	if left < right {
		return -1
	}
	if left > right {
		return 1
	}
	return 0
}

// findKey gives the index of a key among rising ones, or -1.
func findKey(keys []int64, key int64) int64 {
	if guess := uint64(key - keys[0]); guess < uint64(len(keys)) && keys[guess] == key {
		return int64(guess)
	}
	for low, high := 0, len(keys); low < high; {
		if middle := (low + high) / 2; keys[middle] < key {
			low = middle + 1
		} else if keys[middle] > key {
			high = middle
		} else {
			return int64(middle)
		}
	}
	return -1
}

func floatToInt(value float64) int64 {
	switch {
	case value >= 1<<63:
		return math.MaxInt64
	case value >= -1<<63:
		return int64(value)
	case value < 0:
		return math.MinInt64
	}
	return 0
}

func floatFixed(digits int64, value float64) string {
	if digits < 0 {
		digits = 0
	}
	if digits > 1<<30 {
		panic(fail("too many digits for a Text", ""))
	}
	return strings.TrimPrefix(strconv.FormatFloat(value, 'f', int(digits), 64), "+")
}

func floatText(value float64) string {
	size := math.Abs(value)
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return floatFixed(0, value)
	}
	if size >= 1e16 || size < 1e-4 && size != 0 {
		digits, power, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
		exponent, _ := strconv.Atoi(power)
		return digits + "e" + strconv.Itoa(exponent)
	}
	text := strconv.FormatFloat(value, 'f', -1, 64)
	if value == math.Trunc(value) {
		return text + ".0"
	}
	return text
}

func floatParse(text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if strings.Trim(text, "0123456789+-.eE") != "" || err != nil && !math.IsInf(value, 0) {
		return math.NaN()
	}
	return value
}
