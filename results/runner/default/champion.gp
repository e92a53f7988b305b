; game: runner
(rate
  (max
    (add
      (add
        (escape-time)
        (add (escape-time) (multiply -0.027 (add (off-centre) (multiply 2.283 (escape-time))))))
      (divide
        (multiply -0.073 (multiply (max (gap-dy) (multiply 0.0608 (gap-distance))) (portal-gain)))
        (portal-dx)))
    (escape-time)))
