"""Beggar-my-neighbour deals, with their ending, flips and rounds.

The figures are from the Exercism exercise `camicia`, and from matthewmayer/beggarmypython.
"""

KLEBER = "---JQ---K-A----A-J-K---QK-/-J-----------AJQA----K---Q"
NESSLER = "---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---"
CASELLA = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"

WHOLE_DEALS = [
    (KLEBER, "won", 5790, 805),
    (NESSLER, "won", 8344, 1164),
    (CASELLA, "endless", 474, 66),
]
SMALL_DEALS = [("-/-", "won", 2, 1), ("J/-J", "won", 5, 2), ("J--/-J-", "endless", 8, 3)]
