"""Runs a coroutine from a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine):
    with ThreadPoolExecutor() as thread:  # Playwright may have a loop running on this one
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, 60)).result()
