shown: [P1, P5, P3, P4, M1, M2, M3, M4, S1, S2, S3, N1, N2, N4, N5, N6, N7, N11, N14, R11, R2, R3, R4, R5, R6, R7, R8, R16, R18, R13, R12]
