"""What every later release must give, or open. Never rewrite these."""

A_DAY = {"date": "2027-01-02", "deal": ["queens", 3, "QS JH KH 8C TC QC AC 2D 4D 8D JD KD AD"]}
TEN_YEARS = "8919b39f52b2f45e4be2dd781a011846c12bc3f156cd3a7a823266dd97003af0"
A_CODE = (
    "eJwlUEFug0AQ-4vPe6gghMANNYcITig9FXFYwUithKBdSBQp4kF9Rz_WtXuxbM-M19onRvMTyifCbbKVZFjmLfhhi6"
    "LD981sXtHvDh9-Hul1qK5wSF8jHC4R3igTQk554CAlq8mOgnOEil5xRu86NFzPaLQcnchybjaEjF6mB5StCD1FOF4V"
    "kauFrhWmApQFWU0ouJ6KMaKlTJTz3yLheiOQy6WKsia0PKzonVRFA1WWFyN6h9X8hjJ1CJ93P8X_gT2-LGzYOZtHC9"
    "F6X35_4sk6LMFQJi_7H3AUWSk"
)
