"""Run by boot.py on the emulated Pico only: the other end of harness/mailbox.js.

The harness rings only on a copy of the chip that it then throws away, so whatever a
question allocates, and however long it takes, the real run never knows.
"""


def _open_mailbox() -> None:
    from machine import Pin, mem32

    from andon import probe

    mailbox = 0x40070000
    length, question, answer, dice, function_type = [mailbox + 4 * word for word in range(5)]

    def reply(_: Pin) -> None:
        import io
        import json
        import sys

        from uctypes import addressof

        try:
            text = bytearray(mem32[length])
            mem32[question] = addressof(text)
            names: dict[str, object] = {"probe": probe}
            exec(text.decode(), names)
            result = json.dumps({"value": names["answer"]})
        except Exception as error:
            trace = io.StringIO()
            sys.print_exception(error, trace)
            result = json.dumps({"error": trace.getvalue()})
        encoded = result.encode()
        mem32[length] = len(encoded)
        mem32[answer] = addressof(encoded)

    Pin(23, Pin.IN, Pin.PULL_DOWN).irq(reply, Pin.IRQ_RISING)
    mem32[function_type] = id(type(lambda: 0))
    mem32[dice] = id(probe.next_dice)


_open_mailbox()
del _open_mailbox
