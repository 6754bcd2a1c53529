#pragma once

struct Pixel {
  unsigned char red, green, blue;
};

// The part of the complex plane that the picture shows.
struct View {
  float left, top, step;
};

class Mandelbrot {
public:
  Mandelbrot(int width, int height);
  ~Mandelbrot();
  Mandelbrot(const Mandelbrot &) = delete;
  Mandelbrot &operator=(const Mandelbrot &) = delete;

  bool render(View view, int limit);
  bool writePpm(const char *path) const;

private:
  int width, height;
  Pixel *pixels = nullptr;
};
