"""A bot for four-player Elements. Run this file to train it: `python learner.py [MINUTES]`."""

import sys
import time
from contextlib import suppress
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from prismbox.interop import encoding
from prismbox.interop.gymnasium import env

MODEL = Path(__file__).with_suffix(".zip")
SETTINGS = {"n_steps": 128, "batch_size": 1024, "n_epochs": 4, "gamma": 1, "learning_rate": 1e-3}
torch.set_num_threads(1)  # The network is too small to gain from more.


def train(minutes):
    """In the progress that it prints, `ep_rew_mean` is the share of games won."""
    tables = make_vec_env(lambda: env("elements", rivals=["easy", "easy", "easy"]), n_envs=64)
    model = MaskablePPO("MlpPolicy", tables, seed=1, device="cpu", verbose=1, **SETTINGS)
    deadline = time.monotonic() + 60 * minutes
    with suppress(KeyboardInterrupt):
        model.learn(10**12, callback=lambda *_: time.monotonic() < deadline, log_interval=10)
    model.save(MODEL)
    print(f"Saved {MODEL.name}, after {model.num_timesteps:,} steps.")


class Learner:
    games = ("elements",)

    def __init__(self, game, seed):
        if game.players != 4:
            raise ValueError(f"It was trained for 4 players, not {game.players}.")
        self.encoding = encoding(game)

    def choose(self, perspective):
        seen = self.encoding.observe(perspective)
        mask = seen["action_mask"]
        number, _ = trained.predict(seen["observation"], action_masks=mask, deterministic=True)
        return self.encoding.action(perspective, number)


if __name__ == "__main__":
    train(minutes=float(sys.argv[1]) if sys.argv[1:] else 5)
elif MODEL.exists():
    trained = MaskablePPO.load(MODEL, device="cpu")
else:
    raise FileNotFoundError(f"There is no {MODEL.name}. Train it first: run {__file__}")
