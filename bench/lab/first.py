"""The least that a program can do: read each message, and take the first legal action."""
import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(message["actions"][0], flush=True)
