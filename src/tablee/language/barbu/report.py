"""A finished deal, explained: where each score comes from."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tablee.games.barbu import scoring
from tablee.games.barbu.charges import Charge
from tablee.games.barbu.scoresheet import DealReport
from tablee.games.barbu.setup import Setup
from tablee.language import _, number
from tablee.language.barbu.contracts import contract_title
from tablee.language.barbu.things import counted, is_counted
from tablee.language.names import ordinal, points


class ScoreLine(Struct):
    text: str
    points: float


class SeatReport(Struct):
    lines: list[ScoreLine]  # they add up to the score
    score: float


class DealText(Struct):
    title: str
    notes: list[str]  # why it stopped early, or was not played
    seats: list[SeatReport]


def explain_deal(setup: Setup, report: DealReport, names: Sequence[str]) -> DealText:
    deal = _Deal(setup, report, names)
    seats = [SeatReport(list(deal.lines(seat)), score) for seat, score in enumerate(deal.scores)]
    return DealText(contract_title(report.contract, setup.rules), list(deal.notes()), seats)


class _Deal:
    def __init__(self, setup: Setup, report: DealReport, names: Sequence[str]) -> None:
        self.report, self.names = report, names
        self.contract = setup.contracts[report.contract]
        self.stakes = scoring.stakes_of(setup, self.contract)
        self.takings = scoring.takings_of(
            setup.players, report.turn.declarer, report.doubles, self.contract, report.counts
        )
        self.scores = scoring.score_deal(self.stakes, self.takings)
        self.is_unplayed = scoring.is_unplayed(self.stakes, self.takings)

    def notes(self) -> Iterator[str]:
        if self.is_unplayed:
            yield _(
                "Nobody doubled, so the deal is not played. The declarer's opponents share its "
                "{points}.",
                points=points(self.contract.total),
            )
        if self.report.stopped_early:
            yield _("The deal stopped early: no card that counts was left to take.")

    def lines(self, seat: int) -> Iterator[ScoreLine]:
        stakes, takings, score = self.stakes, self.takings, self.scores[seat]
        if self.is_unplayed:
            is_declarer = seat == takings.declarer
            yield ScoreLine(_("What is left over") if is_declarer else _("An equal share"), score)
            return
        for charge in self.contract.charges:
            if charge.items and (count := self.report.counts[charge.key][seat]):
                yield ScoreLine(_taken(charge, count), count * charge.price)
        taken, own = takings.points[seat], scoring.undoubled_score(stakes, takings, seat)
        if own != taken:
            yield ScoreLine(
                _("Sweep: {was} becomes {now}", was=number(taken), now=number(own)), own - taken
            )
        if stakes.chooser_doubles and score != own:
            text = _("Chose it: doubled") if abs(score) > abs(own) else _("Chose it: halved")
            yield ScoreLine(text, scoring.tidy(score - own))
        for other in range(stakes.players):
            if takings.doubles[seat][other] or takings.doubles[other][seat]:
                yield self._payment(seat, other)

    def _payment(self, seat: int, other: int) -> ScoreLine:
        paid, name = scoring.payment(self.stakes, self.takings, seat, other), self.names[other]
        redoubled = self.takings.doubles[seat][other] and self.takings.doubles[other][seat]
        kind = _("redoubled") if redoubled else _("doubled")
        if not paid:
            return ScoreLine(_("Level with {name} ({kind})", name=name, kind=kind), 0)
        if paid * self.stakes.loss > 0:
            return ScoreLine(_("Pays {name} ({kind})", name=name, kind=kind), paid)
        return ScoreLine(_("Paid by {name} ({kind})", name=name, kind=kind), paid)


def _taken(charge: Charge, count: int) -> str:
    if charge.kind == "place":
        return _("Finished {place}", place=ordinal(int(charge.thing)))
    text = counted(charge.thing, count)
    if is_counted(charge.thing):
        return f"{text} × {number(charge.price)}"
    return text[0].upper() + text[1:]
