package runtime

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
)

func shiftLeft(value, count int64) int64 {
	return value << uint64(count)
}

func shiftRight(value, count int64) int64 {
	return value >> uint64(count)
}

// intQuotient divides in 32 bits where it can, which many processors do far sooner.
func intQuotient(dividend, divisor int64) int64 {
	if uint64(dividend|divisor) <= math.MaxUint32 {
		return int64(uint32(dividend) / uint32(divisor))
	}
	return dividend / divisor
}

func intRemainder(dividend, divisor int64) int64 {
	if uint64(dividend|divisor) <= math.MaxUint32 {
		return int64(uint32(dividend) % uint32(divisor))
	}
	return dividend % divisor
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

// shortFixed takes at most 9 digits, of a value from 2^-11 up to 2^32. Its mantissa times a power of ten then fits in 128
// bits, and so is rounded exactly.
func shortFixed(digits int, value float64) string {
	pattern, scale := math.Float64bits(value), uint64(1)
	for i := 0; i < digits; i++ {
		scale *= 10
	}
	shift := 1075 - pattern>>52&0x7ff
	high, low := bits.Mul64(pattern&(1<<52-1)|1<<52, scale)
	number, dropped := high<<(64-shift)|low>>shift, low<<(64-shift)
	if dropped|number&1 > 1<<63 {
		number++
	}
	var room [24]byte
	start := len(room)
	for place := 0; number > 0 || place <= digits; place++ {
		if place == digits && place > 0 {
			start--
			room[start] = '.'
		}
		start--
		room[start] = '0' + byte(number%10)
		number /= 10
	}
	if value < 0 {
		start--
		room[start] = '-'
	}
	return string(room[start:])
}

func floatFixed(digits int64, value float64) string {
	if digits < 0 {
		digits = 0
	}
	if size := math.Abs(value); digits <= 9 && size >= 0x1p-11 && size < 0x1p32 {
		return shortFixed(int(digits), value)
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
	for i := 0; i < len(text); i++ {
		if char := text[i]; char-'0' > 9 && char != '.' && char != '-' && char != '+' && char|0x20 != 'e' {
			return math.NaN()
		}
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil && !math.IsInf(value, 0) {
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
