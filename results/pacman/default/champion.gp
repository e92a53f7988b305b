; game: pacman
(rate
  (add
    (add
      (add (energizer-distance) (energizer-distance))
      (subtract (threat-distance) (detour-distance)))
    (min
      (min (min 0.14 (threat-distance)) (junction-lead))
      (multiply (multiply -1.83 (detour-distance)) (detour-distance)))))
