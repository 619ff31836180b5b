"""Whether all that is on a screen can be read: nothing clipped, covered or too small."""

from pathlib import Path

SIZES = [(320, 568), (390, 844), (844, 340)]
LONG_NAMES = [
    "Marie-Charlotte de La Rochefoucauld-Lyon",
    "Marie-Christine de Montmorency-Bouteille",
    "Marie-Charlotte de La Tour d'Auvergne II",
    "Jean-Baptiste Grimod de La Reynière fils",
    "Jean-Barthélemy Champollion de Beaumanor",
    "Guillaume-Emmanuel Wommelghem-Maupassant",
    "Éléonore-Marguerite de Château-Mirabelle",
    "Maximilienne Desmoulins de Mézières-Ambo",
    "Anne-Joséphine Lemaître de Saint-Exupéry",
    "Wandrille-Amaury Dommartin de Commarques",
]
_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


def faults_on(page):
    """A line for each fault in the front dialog, or else on the table, or else on the page.

    Each starts with `clipped`, `covered`, `broken` or `small`. A name may end in an ellipsis,
    and a box may scroll. Cards may overlap if their indexes show; in a `data-pile`, only the last
    need show.
    """
    return page.evaluate(f"() => {{ {_SCRIPT}; return faultsOnScreen(); }}")


def faults_at_every_size(page):
    """The faults at each of `SIZES`, to which the page is resized in turn."""
    faults = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height} {fault}" for fault in faults_on(page)]
    return faults
