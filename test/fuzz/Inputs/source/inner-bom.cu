#if GPU
﻿void f() { cudaFree(0); }
#endif
