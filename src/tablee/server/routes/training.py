"""Training: set deals, mistakes, puzzles and lessons."""

from litestar import Controller, get, post

from tablee.server.limits import Limits
from tablee.server.requests import REFUSALS, StrictRequest
from tablee.service import puzzles, training
from tablee.service.coach import MAX_RECORD_BODY, Retry
from tablee.service.service import Service


class Training(Controller):
    path = "/api/training"
    tags = ("Training",)
    request_max_body_size = MAX_RECORD_BODY

    @post(
        "/offers",
        summary="Describe the deal of a day, or of a link",
        status_code=200,
        responses=REFUSALS,
    )
    async def offer(self, data: training.DealWanted, service: Service) -> training.DealOffer:
        return await service.quick.run(training.offer, data)

    @post("/deals", summary="Play the deal of a day, or of a link", responses=REFUSALS)
    async def open_deal(
        self,
        data: training.DealTableWanted,
        request: StrictRequest,
        service: Service,
        limits: Limits,
    ) -> Retry:
        """A new table, at which no other person can ever sit."""
        limits.spend_for("tables", request)
        return await service.training.open_deal(data)

    @post("/guided", summary="Play a first game, with a guide", responses=REFUSALS)
    async def open_guided(
        self,
        data: training.Newcomer,
        request: StrictRequest,
        service: Service,
        limits: Limits,
    ) -> Retry:
        limits.spend_for("tables", request)
        return await service.training.open_guided(data)

    @post("/codes", summary="A finished deal, for a link", status_code=200, responses=REFUSALS)
    async def code(
        self, data: training.CodeWanted, request: StrictRequest, service: Service, limits: Limits
    ) -> training.DealCode:
        """The link is `/deal?code=CODE`."""
        limits.spend_for("training", request)
        return await service.training.code(data)

    @post(
        "/scores",
        summary="What a bot makes of a finished deal, from a seat",
        status_code=200,
        responses=REFUSALS,
    )
    async def score(
        self, data: training.ScoreWanted, request: StrictRequest, service: Service, limits: Limits
    ) -> training.BotScore:
        limits.spend_for("bots' scores", request)
        return await service.training.score(data)

    @post("/choices", summary="What a seat's next choice cost", status_code=200, responses=REFUSALS)
    async def next_choice(
        self, data: training.Place, request: StrictRequest, service: Service, limits: Limits
    ) -> training.NextChoice:
        """From `index` on. One choice a request, so that the work can stop at any moment."""
        limits.spend_for("training", request)
        return await service.training.next_choice(data)

    @post("/puzzles", summary="A position as a puzzle", status_code=200, responses=REFUSALS)
    async def puzzle(
        self, data: training.Place, request: StrictRequest, service: Service, limits: Limits
    ) -> puzzles.Puzzle:
        limits.spend_for("training", request)
        return await service.training.puzzle(data)

    @get("/lessons", summary="The lessons, in order", responses=REFUSALS)
    async def lessons(
        self, request: StrictRequest, service: Service, limits: Limits
    ) -> list[puzzles.Lesson]:
        limits.spend_for("training", request)
        return await service.quick.run(puzzles.lessons)
