"""Makes the files of resources/sounds/: python -m scripts.sounds

Cards are filtered noise, and the refusal and the win are soft bells. The noise is seeded, so
every run writes the same sounds.
"""

import math
import random
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "resources" / "sounds"
RATE = 44_100
Samples = list[float]


def envelope(seconds: float, rise: float) -> Samples:
    """It starts and ends at nothing, since a sudden edge is heard as a crack."""
    times = (index / RATE for index in range(round(seconds * RATE)))
    return [min(1, t / rise) * math.exp(-3 * t / seconds) * (1 - t / seconds) for t in times]


def tone(hertz: float, seconds: float, rise: float = 0.004) -> Samples:
    """A sine with a little of its octave, which small loudspeakers need for a low note."""
    step = 2 * math.pi * hertz / RATE
    return [
        level * (math.sin(step * index) + 0.25 * level * math.sin(2 * step * index))
        for index, level in enumerate(envelope(seconds, rise))
    ]


def rustle(hertz: float, seconds: float, rise: float, seed: int = 0) -> Samples:
    """Noise through a band-pass (a state variable filter), so that it neither hums nor hisses."""
    noise, tuning = random.Random(seed), 2 * math.sin(math.pi * hertz / RATE)
    low = band = smooth = 0.0
    samples = []
    for level in envelope(seconds, rise):
        low += tuning * band
        band += tuning * (2 * noise.random() - 1 - low - band)
        smooth += 0.4 * (band - smooth)
        samples.append(level * smooth)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part has its start in seconds, its peak and its samples."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, peak, samples in parts:
        gain = peak / max(map(abs, samples))
        for index, sample in enumerate(samples, round(start * RATE)):
            mixed[index] += gain * sample
    return mixed


def sounds() -> dict[str, Samples]:
    """What is heard most often is the shortest."""
    flicks = [
        (0.034 * n, 0.06 + 0.1 * math.sin(math.pi * n / 13), rustle(1400 + 60 * n, 0.05, 0.003, n))
        for n in range(13)
    ]
    chord = [523.25, 659.26, 783.99, 1046.5]  # C major, upwards
    return {
        "move": mix((0, 0.12, rustle(1100, 0.07, 0.002)), (0, 0.12, tone(190, 0.09))),
        "turn": mix((0, 0.08, rustle(2400, 0.12, 0.04)), (0.07, 0.14, rustle(1500, 0.06, 0.002))),
        "shuffle": mix(*flicks, (0.48, 0.12, tone(190, 0.09))),
        "refusal": mix((0, 0.15, tone(294, 0.13, 0.008)), (0.1, 0.15, tone(233, 0.18, 0.008))),
        "win": mix(*((0.12 * n, 0.15, tone(hertz, 0.9)) for n, hertz in enumerate(chord))),
    }


def write(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(b"".join(struct.pack("h", round(32767 * s)) for s in samples))


if __name__ == "__main__":
    write(FOLDER)
