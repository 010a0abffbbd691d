package kernel

// These kernels train the network. They may fuse and reorder, so their last bits
// vary with the processor.

// Floats is the first layer, or one input's share of it, while training.
type Floats [Wide]float32

// Activate sets dst to the sum of the numbered rows, with negative units set to 0.
func Activate(dst *Floats, rows *[MaxInputs]Floats, numbers []uint16) { activate(dst, rows, numbers) }

// Spread adds a gradient to each of the numbered rows, in the units that are active.
func Spread(rows *[MaxInputs]Floats, numbers []uint16, gradient, active *Floats) {
	spread(rows, numbers, gradient, active)
}

// Matrix is a view of floats: element (i, j) is Data[i*RowStep+j*ColumnStep].
type Matrix struct {
	Data                []float32
	RowStep, ColumnStep int
}

// MulAdd adds a times b to c. c is m by n and b is k by n, both dense; m must be
// even and n a multiple of 32.
func MulAdd(c []float32, a Matrix, b []float32, m, n, k int) {
	_, _, _ = c[m*n-1], a.Data[(m-1)*a.RowStep+(k-1)*a.ColumnStep], b[k*n-1]
	for i := 0; i < m; i += 2 {
		for j := 0; j < n; j += tileWidth {
			mulAddTile(c[i*n+j:], a.Data[i*a.RowStep:], b[j:], a.RowStep, a.ColumnStep, n, k)
		}
	}
}

const tileWidth = 32

func activateGo(dst *Floats, rows *[MaxInputs]Floats, numbers []uint16) {
	*dst = Floats{}
	for _, number := range numbers {
		for i, x := range &rows[number%MaxInputs] {
			dst[i] += x
		}
	}
	for i, x := range dst {
		dst[i] = max(0, x)
	}
}

func spreadGo(rows *[MaxInputs]Floats, numbers []uint16, gradient, active *Floats) {
	for i, x := range active {
		if x > 0 {
			for _, number := range numbers {
				rows[number%MaxInputs][i] += gradient[i]
			}
		}
	}
}

// mulAddTileGo does two rows by tileWidth columns of MulAdd.
func mulAddTileGo(c, a, b []float32, rowStep, columnStep, n, k int) {
	for row := range 2 {
		to := (*[tileWidth]float32)(c[row*n:])
		for i := range k {
			if x := a[row*rowStep+i*columnStep]; x != 0 {
				for j, y := range (*[tileWidth]float32)(b[i*n:]) {
					to[j] += x * y
				}
			}
		}
	}
}
