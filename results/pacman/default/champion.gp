; game: pacman
(rate
  (add
    (add
      (add (energizer-distance) (energizer-distance))
      (subtract (subtract (threat-distance) (reverses)) (detour-distance)))
    (min (min (min 1.23 (junction-lead)) (multiply -1.8 (detour-distance))) (threat-distance))))
