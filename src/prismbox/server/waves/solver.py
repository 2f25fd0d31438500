"""The routes of the Solver page and the puzzles."""

from fastapi import APIRouter

router = APIRouter()
