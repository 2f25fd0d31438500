"""The routes of Waves' own pages. All are private."""

from fastapi import APIRouter

from prismbox.server.waves import daily, hints, solver

PAGE_PATHS = ("/waves/{page}",)

router = APIRouter(prefix="/api/waves", include_in_schema=False)
router.include_router(solver.router)
router.include_router(daily.router)
router.include_router(hints.router)
