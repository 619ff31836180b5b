/* Beggar-my-neighbour, card by card: the yardstick of simulation_speed.py.
   It plays the deals that Tablée plays, and looks for no loop. */

#include <stdint.h>

#define GOLDEN 0x9E3779B97F4A7C15u

static unsigned below(uint64_t *state, unsigned limit) {
    uint64_t word = *state += GOLDEN;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9u;
    word = (word ^ word >> 27) * 0x94D049BB133111EBu;
    return (word >> 32) * limit >> 32;
}

/* A card is the number of chances that it gives. Returns the flips. */
static unsigned play(const uint8_t deck[52]) {
    uint8_t packs[2][64], pile[52];
    unsigned top[2] = {0, 0}, end[2] = {26, 26}, height = 0, owed = 0, flips = 0, seat = 0;
    for (int place = 0; place < 52; place++) packs[place & 1][place >> 1] = deck[place];

    while (top[seat] != end[seat]) {
        uint8_t card = pile[height++] = packs[seat][top[seat]++ & 63];
        flips++;
        if (card) {
            owed = card;
            seat ^= 1;
        } else if (!owed) {
            seat ^= 1;
        } else if (!--owed) {
            if (top[seat] == end[seat]) break;
            seat ^= 1;
            for (unsigned place = 0; place < height; place++)
                packs[seat][end[seat]++ & 63] = pile[place];
            height = 0;
        }
    }
    return flips;
}

uint64_t total_flips(uint64_t origin, uint64_t stretch, uint64_t games) {
    uint64_t flips = 0;
    for (uint64_t game = 0; game < games; game++) {
        uint64_t state = origin + (game * stretch + 36) * GOLDEN;
        uint8_t deck[52] = {0};
        for (unsigned place = 36; place < 52; place++) { /* only the figures need a draw */
            unsigned other = below(&state, place + 1);
            deck[place] = deck[other];
            deck[other] = (place - 32) / 4;
        }
        flips += play(deck);
    }
    return flips;
}
