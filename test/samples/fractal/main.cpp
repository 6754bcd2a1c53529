// Draws the Mandelbrot set to the file that the argument names.
#include "mandelbrot.h"

int main(int count, char **arguments) {
  Mandelbrot picture(900, 600);
  bool done = picture.render({-2.1f, 1.0f, 1.0f / 300}, 200) &&
              picture.writePpm(count > 1 ? arguments[1] : "mandelbrot.ppm");
  return done ? 0 : 1;
}
