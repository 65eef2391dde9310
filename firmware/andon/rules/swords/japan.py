"""The borders of the game's map, each given once. They have not been checked on a real board.

Stored records rest on this table, so an owner's corrections go in a game's `borders` option.
"""

LAND = """
Aki: Bingo Iwami Suo
Awa-Honshu: Kazusa
Awa-Shikoku: Iyo Sanuki Tosa
Bingo: Bitchu Hoki Iwami Izumo
Bitchu: Bizen Hoki Mimasaka
Bizen: Harima Mimasaka
Bungo: Buzen Chikugo Chikuzen Higo Hyuga
Buzen: Chikuzen
Chikugo: Chikuzen Higo Hizen
Chikuzen: Hizen
Dewa: Echigo Mutsu
Echigo: Etchu Kozuke Mutsu Shinano
Echizen: Hida Kaga Mino Omi Wakasa
Etchu: Hida Kaga Noto Shinano
Harima: Inaba Mimasaka Settsu Tajima Tamba
Hida: Kaga Mino Shinano
Higo: Hyuga Satsuma
Hitachi: Mutsu Shimosa Shimotsuke
Hoki: Inaba Izumo Mimasaka
Hyuga: Osumi Satsuma
Iga: Ise Omi Yamashiro Yamato
Inaba: Mimasaka Tajima
Ise: Kii Mino Omi Owari Shima Yamato
Iwami: Izumo Nagato Suo
Iyo: Sanuki Tosa
Izu: Sagami Suruga
Izumi: Kawachi Kii
Kaga: Noto
Kai: Musashi Sagami Shinano Suruga
Kawachi: Kii Settsu Tamba Yamashiro Yamato
Kazusa: Shimosa
Kii: Yamato
Kozuke: Musashi Mutsu Shimotsuke Shinano
Mikawa: Mino Owari Shinano Totomi
Mino: Omi Owari Shinano
Musashi: Sagami Shimosa Shinano
Mutsu: Shimotsuke
Nagato: Suo
Omi: Tamba Wakasa Yamashiro
Osumi: Satsuma
Sagami: Suruga
Settsu: Tamba
Shimosa: Shimotsuke
Shinano: Suruga Totomi
Suruga: Totomi
Tajima: Tamba Tango
Tamba: Tango Wakasa Yamashiro
Tango: Wakasa
Yamashiro: Yamato
"""

SEA = """
Awa-Honshu: Izu Kii
Awa-Shikoku: Awaji Kii
Awaji: Harima Izumi
Bizen: Sanuki
Bungo: Iyo Suo
Buzen: Nagato
Dewa: Tsushima
Echigo: Sado
Hizen: Iki
Hyuga: Kii
Iki: Nagato Tsushima
Izumo: Oki
Noto: Oki Sado
Oki: Tsushima
"""
