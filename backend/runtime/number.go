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
	if len(text) > mostDigits {
		value, _ = strconv.ParseFloat(shortNumeral(text), 64)
	}
	return value
}

// mostDigits is under the 800 that Go reads correctly, and over the 768 that a tie between two Floats can have.
const mostDigits = 780

// shortNumeral rounds as the well-formed numeral does. A last 1 stands for all the digits that are cut off.
func shortNumeral(text string) string {
	mantissa, power, _ := strings.Cut(strings.ToLower(text), "e")
	unsigned := strings.TrimLeft(mantissa, "+-")
	whole, fraction, _ := strings.Cut(unsigned, ".")
	digits := strings.TrimLeft(whole+fraction, "0")
	exponent, _ := strconv.ParseInt(power, 10, 48) // One out of range becomes the nearest in range.
	exponent += int64(len(digits) - len(fraction))
	if digits = strings.TrimRight(digits, "0"); len(digits) > mostDigits {
		digits = digits[:mostDigits] + "1"
	}
	return strings.TrimSuffix(mantissa, unsigned) + "0." + digits + "e" + strconv.FormatInt(exponent, 10)
}

// isSubnormal tells the positive Floats that Go's logarithm gets wrong on amd64.
func isSubnormal(value float64) bool {
	return value > 0 && value < 0x1p-1022
}

func floatLog(value float64) float64 {
	if isSubnormal(value) {
		return math.Log(value*0x1p64) - 64*math.Ln2
	}
	return math.Log(value)
}

// floatExp keeps clear of the top of the range, where Go's overflows too soon on amd64.
func floatExp(value float64) float64 {
	if value > 709 {
		return math.Exp(value-1) * math.E
	}
	return math.Exp(value)
}

// floatPow scales a subnormal base, of which Go would take the logarithm.
func floatPow(base, exponent float64) float64 {
	if isSubnormal(base) && exponent != math.Trunc(exponent) && math.Abs(exponent) != 0.5 {
		return math.Pow(base*0x1p64, exponent) * math.Pow(0x1p-64, exponent)
	}
	return math.Pow(base, exponent)
}
