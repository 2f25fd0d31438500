"""The routes of the daily mine."""

from fastapi import APIRouter

router = APIRouter()
