used: [P1]
shown: [P1, P5, P3, P4, M1, M2, M3, M4, S4, S2, S3, N4, N5, N6, N11, N14, N17, N18, N26, R11, R2, R3, R4, R5, R21, R7, R8, R16, R18, R13, R25]
