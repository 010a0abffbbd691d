// What lanes_amd64.s and lanes_steps_amd64.s share.

// A vector fills one Z register, or two Y registers. The second of those holds lanes 4 to 7,
// which lie HIGH_HALF bytes into the vector.
#define HIGH_HALF (const_vecBytes/2)

// REPEAT_OR_RETURN jumps back to a label if SI has not reached R8, and otherwise returns.
#define REPEAT_OR_RETURN(label) \
	CMPQ SI, R8; \
	JB   label; \
	VZEROUPPER; \
	RET
