"""Every kind of part that is soldered to a board."""

from dataclasses import dataclass

from andon_cad.shapes import XY, Box

# How far a maker's number has been checked. No price has been: they are estimates.
DATASHEET = "datasheet"
LISTED = "published parts lists"
UNCHECKED = "not checked"


@dataclass(frozen=True)
class Kind:
    prefix: str
    value: str
    symbol: str
    footprint: str
    maker: str
    number: str
    dollars: float
    checked: str
    body: Box  # round the part and its pads, from `origin`
    height: float  # with its plug, if it takes one from above
    origin: XY = (0, 0)  # the point of the footprint by which it is placed
    leads: Box | None = None  # where leads come through the board


def _centred(width: float, depth: float) -> Box:
    return -width / 2, -depth / 2, width / 2, depth / 2


def resistor(value: str) -> Kind:
    code = {"47": "47R", "100": "100R", "330": "330R", "2.2k": "2K2", "4.7k": "4K7", "5.1k": "5K1"}
    return Kind(
        "R", value, "Device:R", "Resistor_SMD:R_0603_1608Metric",
        "Yageo", f"RC0603FR-07{code.get(value, value.upper())}L", 0.01, UNCHECKED,
        _centred(2.6, 1.0), 0.6,
    )  # fmt: skip


def capacitor(value: str) -> Kind:
    number = {"10n": "CL10B103KB8NNNC", "100n": "CL10B104KB8NNNC", "4.7u": "CL10A475KO8NNNC"}
    return Kind(
        "C", value, "Device:C", "Capacitor_SMD:C_0603_1608Metric",
        "Samsung", number[value], 0.03 if value == "4.7u" else 0.01, UNCHECKED,
        _centred(2.6, 1.0), 1.0,
    )  # fmt: skip


def sensor(variant: str) -> Kind:
    return Kind(
        "HS", f"TMAG5273{variant}1", "andon:TMAG5273", "Package_TO_SOT_SMD:SOT-23-6",
        "Texas Instruments", f"TMAG5273{variant}1QDBVR", 1.00,
        UNCHECKED if variant == "B" else LISTED, _centred(3.6, 3.1), 1.45,
    )  # fmt: skip


def header(pins: int) -> Kind:
    """A right-angled pin header. Its body includes the jumper wires' sockets."""
    half = pins * 1.27
    return Kind(
        "J", f"1x{pins}", f"Connector_Generic:Conn_01x{pins:02}",
        f"Connector_PinHeader_2.54mm:PinHeader_1x{pins:02}_P2.54mm_Horizontal",
        "Würth", f"6130{pins:02}11021", 0.40, UNCHECKED,
        (-1, -half, 18.5, half), 2.6, (0, half - 1.27), (-1, -half, 1, half),
    )  # fmt: skip


# fmt: off
LIGHT = Kind(
    "LED", "WS2812B", "LED:WS2812B", "LED_SMD:LED_WS2812B_PLCC4_5.0x5.0mm_P3.2mm",
    "Worldsemi", "WS2812B-V5/W", 0.08, LISTED, _centred(6.4, 5.1), 1.65,
)
SWITCH = Kind(
    "U", "TCA9548A", "Interface_Expansion:TCA9548APWR", "Package_SO:TSSOP-24_4.4x7.8mm_P0.65mm",
    "Texas Instruments", "TCA9548APWR", 1.30, LISTED, _centred(7.2, 7.9), 1.2,
)
REGULATOR = Kind(
    "U", "AP2112K-3.3", "Regulator_Linear:AP2112K-3.3", "Package_TO_SOT_SMD:SOT-23-5",
    "Diodes", "AP2112K-3.3TRG1", 0.25, LISTED, _centred(3.6, 3.1), 1.45,
)
LEVEL_SHIFTER = Kind(
    "U", "74AHCT1G125", "74xGxx:74AHCT1G125", "Package_TO_SOT_SMD:SOT-23-5",
    "Texas Instruments", "SN74AHCT1G125DBVR", 0.15, LISTED, _centred(3.6, 3.1), 1.45,
)
BUFFERS = Kind(
    "U", "74LVC125A", "74xx:74LVC125", "Package_SO:TSSOP-14_4.4x5mm_P0.65mm",
    "Texas Instruments", "SN74LVC125APWR", 0.35, LISTED, _centred(7.2, 5.1), 1.2,
)
FUSE = Kind(
    "F", "3A", "Device:Polyfuse", "Fuse:Fuse_2920_7451Metric",
    "Littelfuse", "2920L300/15DR", 0.80, LISTED, _centred(8.8, 5.5), 1.25,
)
SUPPRESSOR = Kind(
    "D", "SMF5.0A", "Device:D_Zener", "Diode_SMD:D_SMF",
    "Littelfuse", "SMF5.0A", 0.25, UNCHECKED, _centred(4.2, 2.0), 1.1,
)
SCHOTTKY = Kind(
    "D", "PMEG3020ER", "Diode:PMEG3020ER", "Diode_SMD:Nexperia_CFP3_SOD-123W",
    "Nexperia", "PMEG3020ER,115", 0.30, UNCHECKED, _centred(4.0, 2.0), 1.1,
)
RESERVOIR = Kind(
    "C", "470u", "Device:C_Polarized", "Capacitor_THT:CP_Radial_D8.0mm_P3.50mm",
    "Panasonic", "EEU-FR1A471", 0.45, UNCHECKED,
    _centred(8.5, 8.5), 13.0, (1.75, 0), _centred(5.2, 1.8),
)
INLET = Kind(
    "J", "USB-C", "Connector:USB_C_Receptacle_PowerOnly_6P",
    "Connector_USB:USB_C_Receptacle_GCT_USB4125-xx-x-0190_6P_TopMnt_Horizontal",
    "GCT", "USB4125-GF-A-0190", 0.90, LISTED,
    (-4.9, -7.3, 4.9, 0), 3.3, (0, 3.4), (-4.9, -7.3, 4.9, -1.7),
)
PICO = Kind(  # in its sockets
    "A", "Pico H", "MCU_Module:RaspberryPi_Pico", "Module:RaspberryPi_Pico_Common_THT",
    "Raspberry Pi", "SC0917", 5.00, UNCHECKED,
    (-10.5, -26.8, 10.5, 25.5), 14.8, (8.89, 24.13), _centred(19.6, 50.1),
)
LINK = Kind(
    "J", "XH 5", "Connector_Generic:Conn_01x05",
    "Connector_JST:JST_XH_B5B-XH-A_1x05_P2.50mm_Vertical",
    "JST", "B5B-XH-A", 0.25, LISTED,
    (-7.5, -2.4, 7.5, 3.4), 14.0, (5, 0), _centred(11.8, 2.0),
)
ENCODER = Kind(  # without its shaft
    "SW", "PEC12R", "Device:RotaryEncoder_Switch",
    "Rotary_Encoder:RotaryEncoder_Bourns_Vertical_PEC12R-3x17F-Sxxxx",
    "Bourns", "PEC12R-3220F-S0024", 1.70, DATASHEET,
    (-8.3, -7.1, 7.8, 7.1), 6.6, (7.5, 2.5), (-8.3, -7.1, 7.8, 7.1),
)
BUTTON = Kind(  # without its plunger
    "SW", "B3F-4050", "Switch:SW_Push", "Button_Switch_THT:SW_SPST_Omron_B3F-40xx",
    "Omron", "B3F-4050", 0.50, LISTED,
    _centred(15.5, 12.0), 3.5, (6.25, 2.5), _centred(15.5, 11.0),
)
BUZZER = Kind(
    "BZ", "piezo", "Device:Buzzer", "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm",
    "TDK", "PS1240P02BT", 0.60, LISTED, _centred(12.2, 12.2), 6.5, (2.5, 0), _centred(7.0, 2.0),
)
# fmt: on
