/* Vijos 1335 as a contestant would write it: the yardstick for the benchmarks. */
#include <stdio.h>

static int read_number(void) {
    int c = getchar(), number = 0;
    while (c != EOF && (c < '0' || c > '9')) c = getchar();
    for (; c >= '0' && c <= '9'; c = getchar()) number = number * 10 + (c - '0');
    return number;
}

int main(void) {
    for (int grids = read_number(); grids > 0; grids--) {
        int rows[9] = {0}, columns[9] = {0}, boxes[9] = {0}, right = 1;
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                int bit = 1 << read_number(), box = row / 3 * 3 + column / 3;
                if ((rows[row] | columns[column] | boxes[box]) & bit) right = 0;
                rows[row] |= bit;
                columns[column] |= bit;
                boxes[box] |= bit;
            }
        }
        puts(right ? "Right" : "Wrong");
    }
    return 0;
}
