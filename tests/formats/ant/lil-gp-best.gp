=== BEST-OF-RUN ===
              generation: 3
TOP 2 INDIVIDUALS (in order):

-- #1 --
                    hits: 11
TREE:
 (if-food-ahead move
                right)

-- #2 --
                    hits: 3
TREE:
 move
