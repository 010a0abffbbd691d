// The NEON instructions that Go's assembler lacks, as macros that encode them.
//
// A macro takes its registers by number, in Go's order: the sources first, and the destination last.
// So VFSUB_D2(1, 2, 3) stands for VFSUB V1.D2, V2.D2, V3.D2, which sets V3 to V2 - V1.
//
// The line above each macro gives the instruction in ARM's own syntax, where the destination comes
// first. neon_test.go holds every macro to that line, with a disassembler.

// Arithmetic on two float64 lanes. FMAX treats NaN and -0 as Go's max does.

// FADD V<d>.2D, V<n>.2D, V<m>.2D
#define VFADD_D2(m, n, d) WORD $(0x4e60d400 | (m)<<16 | (n)<<5 | (d))

// FSUB V<d>.2D, V<n>.2D, V<m>.2D
#define VFSUB_D2(m, n, d) WORD $(0x4ee0d400 | (m)<<16 | (n)<<5 | (d))

// FMUL V<d>.2D, V<n>.2D, V<m>.2D
#define VFMUL_D2(m, n, d) WORD $(0x6e60dc00 | (m)<<16 | (n)<<5 | (d))

// FMAX V<d>.2D, V<n>.2D, V<m>.2D
#define VFMAX_D2(m, n, d) WORD $(0x4e60f400 | (m)<<16 | (n)<<5 | (d))

// Arithmetic on four float32 lanes.

// FADD V<d>.4S, V<n>.4S, V<m>.4S
#define VFADD_S4(m, n, d) WORD $(0x4e20d400 | (m)<<16 | (n)<<5 | (d))

// FMUL V<d>.4S, V<n>.4S, V<m>.4S
#define VFMUL_S4(m, n, d) WORD $(0x6e20dc00 | (m)<<16 | (n)<<5 | (d))

// FMAX V<d>.4S, V<n>.4S, V<m>.4S
#define VFMAX_S4(m, n, d) WORD $(0x4e20f400 | (m)<<16 | (n)<<5 | (d))

// Comparisons. Each sets all the bits of a lane where n is greater than m, or than 0, and clears the rest.

// FCMGT V<d>.2D, V<n>.2D, V<m>.2D
#define VFCMGT_D2(m, n, d) WORD $(0x6ee0e400 | (m)<<16 | (n)<<5 | (d))

// FCMGT V<d>.4S, V<n>.4S, #0
#define VFCMGT_ZERO_S4(n, d) WORD $(0x4ea0c800 | (n)<<5 | (d))

// CMGT V<d>.8H, V<n>.8H, #0
#define VCMGT_ZERO_H8(n, d) WORD $(0x4e608800 | (n)<<5 | (d))

// The maximum of signed 16-bit lanes, and the least of a register's unsigned bytes.

// SMAX V<d>.8H, V<n>.8H, V<m>.8H
#define VSMAX_H8(m, n, d) WORD $(0x4e606400 | (m)<<16 | (n)<<5 | (d))

// UMINV B<d>, V<n>.16B
#define VUMINV_B16(n, d) WORD $(0x6e31a800 | (n)<<5 | (d))

// SMLAL multiplies the low four int16 lanes of n and m, and adds the products to the four int32 lanes
// of d. SMLAL2 takes the high four. The LANE0 forms multiply by lane 0 of m, which must be below 16.

// SMLAL V<d>.4S, V<n>.4H, V<m>.4H
#define VSMLAL(m, n, d) WORD $(0x0e608000 | (m)<<16 | (n)<<5 | (d))

// SMLAL2 V<d>.4S, V<n>.8H, V<m>.8H
#define VSMLAL2(m, n, d) WORD $(0x4e608000 | (m)<<16 | (n)<<5 | (d))

// SMLAL V<d>.4S, V<n>.4H, V<m>.H[0]
#define VSMLAL_LANE0(m, n, d) WORD $(0x0f402000 | (m)<<16 | (n)<<5 | (d))

// SMLAL2 V<d>.4S, V<n>.8H, V<m>.H[0]
#define VSMLAL2_LANE0(m, n, d) WORD $(0x4f402000 | (m)<<16 | (n)<<5 | (d))

// A load into lane 0 of Vd, of element Rm of the 16-bit array at Rn.

// LDR H<d>, [X<n>,X<m>,LSL #1]
#define FMOVH_INDEXED(n, m, d) WORD $(0x7c607800 | (m)<<16 | (n)<<5 | (d))

// One instruction can load or store four consecutive registers, so the loops work on such groups.

#define REGISTER_BYTES 16
#define GROUP_BYTES (4*REGISTER_BYTES)

#define V0_TO_V3   [V0.B16, V1.B16, V2.B16, V3.B16]
#define V4_TO_V7   [V4.B16, V5.B16, V6.B16, V7.B16]
#define V8_TO_V11  [V8.B16, V9.B16, V10.B16, V11.B16]
#define V12_TO_V15 [V12.B16, V13.B16, V14.B16, V15.B16]
#define V16_TO_V19 [V16.B16, V17.B16, V18.B16, V19.B16]
#define V20_TO_V23 [V20.B16, V21.B16, V22.B16, V23.B16]

// GROUPS applies one of the macros above to the groups that start at registers m, n and d.
#define GROUPS(do, m, n, d) do(m, n, d); do(m+1, n+1, d+1); do(m+2, n+2, d+2); do(m+3, n+3, d+3)

// ONE_AND_GROUPS is like GROUPS, but m is a single register, which serves all four.
#define ONE_AND_GROUPS(do, m, n, d) do(m, n, d); do(m, n+1, d+1); do(m, n+2, d+2); do(m, n+3, d+3)

// ZERO_GROUP clears four registers, given by name.
#define ZERO_GROUP(a, b, c, d) VMOVI $0, a.B16; VMOVI $0, b.B16; VMOVI $0, c.B16; VMOVI $0, d.B16

// BIT_OF_EACH_BYTE has bit i set in byte i. NEON has no instruction that gathers a bit from each lane.
// Instead, the loops mask a comparison with this, and add up each eight bytes.
#define BIT_OF_EACH_BYTE 0x8040201008040201
