"""Le Barbu: a match of deals, each under a contract."""
