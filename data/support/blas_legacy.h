// hipify: off
// The functions of cuBLAS's legacy API (cublas.h), on hipBLAS.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
// In hipify's own repository, hipify-tablegen generates it.
#ifndef HIPIFY_SUPPORT_BLAS_LEGACY_H
#define HIPIFY_SUPPORT_BLAS_LEGACY_H

#include "blas_state.h"

// clang-format off
static inline void hipify_cublasCaxpy(int n, hipComplex alpha, const hipComplex *x, int incx,
      hipComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasCaxpy, n, &alpha, x, incx, y, incy);
}
static inline void hipify_cublasCcopy(int n, const hipComplex *x, int incx, hipComplex *y, int incy)
      {
  HIPIFY_BLAS_CALL(hipblasCcopy, n, x, incx, y, incy);
}
static inline hipComplex hipify_cublasCdotc(int n, const hipComplex *x, int incx, const hipComplex
      *y, int incy) {
  hipComplex result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasCdotc, n, x, incx, y, incy, &result);
  return result;
}
static inline hipComplex hipify_cublasCdotu(int n, const hipComplex *x, int incx, const hipComplex
      *y, int incy) {
  hipComplex result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasCdotu, n, x, incx, y, incy, &result);
  return result;
}
static inline void hipify_cublasCgbmv(char trans, int m, int n, int kl, int ku, hipComplex alpha,
      const hipComplex *A, int lda, const hipComplex *x, int incx, hipComplex beta, hipComplex *y,
      int incy) {
  HIPIFY_BLAS_CALL(hipblasCgbmv, hipify_blasOperation(trans), m, n, kl, ku, &alpha, A, lda, x, incx,
      &beta, y, incy);
}
static inline void hipify_cublasCgemm(char transa, char transb, int m, int n, int k, hipComplex
      alpha, const hipComplex *A, int lda, const hipComplex *B, int ldb, hipComplex beta, hipComplex
      *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasCgemm, hipify_blasOperation(transa), hipify_blasOperation(transb), m, n,
      k, &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasCgemv(char trans, int m, int n, hipComplex alpha, const hipComplex
      *A, int lda, const hipComplex *x, int incx, hipComplex beta, hipComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasCgemv, hipify_blasOperation(trans), m, n, &alpha, A, lda, x, incx, &beta,
      y, incy);
}
static inline void hipify_cublasCgerc(int m, int n, hipComplex alpha, const hipComplex *x, int incx,
      const hipComplex *y, int incy, hipComplex *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasCgerc, m, n, &alpha, x, incx, y, incy, A, lda);
}
static inline void hipify_cublasCgeru(int m, int n, hipComplex alpha, const hipComplex *x, int incx,
      const hipComplex *y, int incy, hipComplex *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasCgeru, m, n, &alpha, x, incx, y, incy, A, lda);
}
static inline void hipify_cublasChbmv(char uplo, int n, int k, hipComplex alpha, const hipComplex
      *A, int lda, const hipComplex *x, int incx, hipComplex beta, hipComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasChbmv, hipify_blasFillMode(uplo), n, k, &alpha, A, lda, x, incx, &beta, y,
      incy);
}
static inline void hipify_cublasChemm(char side, char uplo, int m, int n, hipComplex alpha, const
      hipComplex *A, int lda, const hipComplex *B, int ldb, hipComplex beta, hipComplex *C, int ldc)
      {
  HIPIFY_BLAS_CALL(hipblasChemm, hipify_blasSideMode(side), hipify_blasFillMode(uplo), m, n, &alpha,
      A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasChemv(char uplo, int n, hipComplex alpha, const hipComplex *A, int
      lda, const hipComplex *x, int incx, hipComplex beta, hipComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasChemv, hipify_blasFillMode(uplo), n, &alpha, A, lda, x, incx, &beta, y,
      incy);
}
static inline void hipify_cublasCher(char uplo, int n, float alpha, const hipComplex *x, int incx,
      hipComplex *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasCher, hipify_blasFillMode(uplo), n, &alpha, x, incx, A, lda);
}
static inline void hipify_cublasCher2(char uplo, int n, hipComplex alpha, const hipComplex *x, int
      incx, const hipComplex *y, int incy, hipComplex *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasCher2, hipify_blasFillMode(uplo), n, &alpha, x, incx, y, incy, A, lda);
}
static inline void hipify_cublasCher2k(char uplo, char trans, int n, int k, hipComplex alpha, const
      hipComplex *A, int lda, const hipComplex *B, int ldb, float beta, hipComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasCher2k, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasCherk(char uplo, char trans, int n, int k, float alpha, const
      hipComplex *A, int lda, float beta, hipComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasCherk, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, &beta, C, ldc);
}
static inline void hipify_cublasChpmv(char uplo, int n, hipComplex alpha, const hipComplex *AP,
      const hipComplex *x, int incx, hipComplex beta, hipComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasChpmv, hipify_blasFillMode(uplo), n, &alpha, AP, x, incx, &beta, y, incy);
}
static inline void hipify_cublasChpr(char uplo, int n, float alpha, const hipComplex *x, int incx,
      hipComplex *AP) {
  HIPIFY_BLAS_CALL(hipblasChpr, hipify_blasFillMode(uplo), n, &alpha, x, incx, AP);
}
static inline void hipify_cublasChpr2(char uplo, int n, hipComplex alpha, const hipComplex *x, int
      incx, const hipComplex *y, int incy, hipComplex *AP) {
  HIPIFY_BLAS_CALL(hipblasChpr2, hipify_blasFillMode(uplo), n, &alpha, x, incx, y, incy, AP);
}
static inline void hipify_cublasCrot(int n, hipComplex *x, int incx, hipComplex *y, int incy, float
      c, hipComplex s) {
  HIPIFY_BLAS_CALL(hipblasCrot, n, x, incx, y, incy, &c, &s);
}
static inline void hipify_cublasCrotg(hipComplex *ca, hipComplex cb, float *sc, hipComplex *cs) {
  HIPIFY_BLAS_CALL(hipblasCrotg, ca, &cb, sc, cs);
}
static inline void hipify_cublasCscal(int n, hipComplex alpha, hipComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasCscal, n, &alpha, x, incx);
}
static inline void hipify_cublasCsrot(int n, hipComplex *x, int incx, hipComplex *y, int incy, float
      c, float s) {
  HIPIFY_BLAS_CALL(hipblasCsrot, n, x, incx, y, incy, &c, &s);
}
static inline void hipify_cublasCsscal(int n, float alpha, hipComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasCsscal, n, &alpha, x, incx);
}
static inline void hipify_cublasCswap(int n, hipComplex *x, int incx, hipComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasCswap, n, x, incx, y, incy);
}
static inline void hipify_cublasCsymm(char side, char uplo, int m, int n, hipComplex alpha, const
      hipComplex *A, int lda, const hipComplex *B, int ldb, hipComplex beta, hipComplex *C, int ldc)
      {
  HIPIFY_BLAS_CALL(hipblasCsymm, hipify_blasSideMode(side), hipify_blasFillMode(uplo), m, n, &alpha,
      A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasCsyr2k(char uplo, char trans, int n, int k, hipComplex alpha, const
      hipComplex *A, int lda, const hipComplex *B, int ldb, hipComplex beta, hipComplex *C, int ldc)
      {
  HIPIFY_BLAS_CALL(hipblasCsyr2k, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasCsyrk(char uplo, char trans, int n, int k, hipComplex alpha, const
      hipComplex *A, int lda, hipComplex beta, hipComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasCsyrk, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, &beta, C, ldc);
}
static inline void hipify_cublasCtbmv(char uplo, char trans, char diag, int n, int k, const
      hipComplex *A, int lda, hipComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasCtbmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, k, A, lda, x, incx);
}
static inline void hipify_cublasCtbsv(char uplo, char trans, char diag, int n, int k, const
      hipComplex *A, int lda, hipComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasCtbsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, k, A, lda, x, incx);
}
static inline void hipify_cublasCtpmv(char uplo, char trans, char diag, int n, const hipComplex *AP,
      hipComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasCtpmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, AP, x, incx);
}
static inline void hipify_cublasCtpsv(char uplo, char trans, char diag, int n, const hipComplex *AP,
      hipComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasCtpsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, AP, x, incx);
}
static inline void hipify_cublasCtrmm(char side, char uplo, char transa, char diag, int m, int n,
      hipComplex alpha, const hipComplex *A, int lda, hipComplex *B, int ldb) {
  HIPIFY_BLAS_CALL(hipblasCtrmm, hipify_blasSideMode(side), hipify_blasFillMode(uplo),
      hipify_blasOperation(transa), hipify_blasDiagType(diag), m, n, &alpha, A, lda, B, ldb, B,
      ldb);
}
static inline void hipify_cublasCtrmv(char uplo, char trans, char diag, int n, const hipComplex *A,
      int lda, hipComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasCtrmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, A, lda, x, incx);
}
static inline void hipify_cublasCtrsm(char side, char uplo, char transa, char diag, int m, int n,
      hipComplex alpha, const hipComplex *A, int lda, hipComplex *B, int ldb) {
  HIPIFY_BLAS_CALL(hipblasCtrsm, hipify_blasSideMode(side), hipify_blasFillMode(uplo),
      hipify_blasOperation(transa), hipify_blasDiagType(diag), m, n, &alpha, A, lda, B, ldb);
}
static inline void hipify_cublasCtrsv(char uplo, char trans, char diag, int n, const hipComplex *A,
      int lda, hipComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasCtrsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, A, lda, x, incx);
}
static inline double hipify_cublasDasum(int n, const double *x, int incx) {
  double result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasDasum, n, x, incx, &result);
  return result;
}
static inline void hipify_cublasDaxpy(int n, double alpha, const double *x, int incx, double *y, int
      incy) {
  HIPIFY_BLAS_CALL(hipblasDaxpy, n, &alpha, x, incx, y, incy);
}
static inline void hipify_cublasDcopy(int n, const double *x, int incx, double *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasDcopy, n, x, incx, y, incy);
}
static inline double hipify_cublasDdot(int n, const double *x, int incx, const double *y, int incy)
      {
  double result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasDdot, n, x, incx, y, incy, &result);
  return result;
}
static inline void hipify_cublasDgbmv(char trans, int m, int n, int kl, int ku, double alpha, const
      double *A, int lda, const double *x, int incx, double beta, double *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasDgbmv, hipify_blasOperation(trans), m, n, kl, ku, &alpha, A, lda, x, incx,
      &beta, y, incy);
}
static inline void hipify_cublasDgemm(char transa, char transb, int m, int n, int k, double alpha,
      const double *A, int lda, const double *B, int ldb, double beta, double *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasDgemm, hipify_blasOperation(transa), hipify_blasOperation(transb), m, n,
      k, &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasDgemv(char trans, int m, int n, double alpha, const double *A, int
      lda, const double *x, int incx, double beta, double *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasDgemv, hipify_blasOperation(trans), m, n, &alpha, A, lda, x, incx, &beta,
      y, incy);
}
static inline void hipify_cublasDger(int m, int n, double alpha, const double *x, int incx, const
      double *y, int incy, double *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasDger, m, n, &alpha, x, incx, y, incy, A, lda);
}
static inline double hipify_cublasDnrm2(int n, const double *x, int incx) {
  double result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasDnrm2, n, x, incx, &result);
  return result;
}
static inline void hipify_cublasDrot(int n, double *x, int incx, double *y, int incy, double sc,
      double ss) {
  HIPIFY_BLAS_CALL(hipblasDrot, n, x, incx, y, incy, &sc, &ss);
}
static inline void hipify_cublasDrotg(double *sa, double *sb, double *sc, double *ss) {
  HIPIFY_BLAS_CALL(hipblasDrotg, sa, sb, sc, ss);
}
static inline void hipify_cublasDrotm(int n, double *x, int incx, double *y, int incy, const double
      *sparam) {
  HIPIFY_BLAS_CALL(hipblasDrotm, n, x, incx, y, incy, sparam);
}
static inline void hipify_cublasDrotmg(double *sd1, double *sd2, double *sx1, const double *sy1,
      double *sparam) {
  HIPIFY_BLAS_CALL(hipblasDrotmg, sd1, sd2, sx1, sy1, sparam);
}
static inline void hipify_cublasDsbmv(char uplo, int n, int k, double alpha, const double *A, int
      lda, const double *x, int incx, double beta, double *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasDsbmv, hipify_blasFillMode(uplo), n, k, &alpha, A, lda, x, incx, &beta, y,
      incy);
}
static inline void hipify_cublasDscal(int n, double alpha, double *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasDscal, n, &alpha, x, incx);
}
static inline void hipify_cublasDspmv(char uplo, int n, double alpha, const double *AP, const double
      *x, int incx, double beta, double *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasDspmv, hipify_blasFillMode(uplo), n, &alpha, AP, x, incx, &beta, y, incy);
}
static inline void hipify_cublasDspr(char uplo, int n, double alpha, const double *x, int incx,
      double *AP) {
  HIPIFY_BLAS_CALL(hipblasDspr, hipify_blasFillMode(uplo), n, &alpha, x, incx, AP);
}
static inline void hipify_cublasDspr2(char uplo, int n, double alpha, const double *x, int incx,
      const double *y, int incy, double *AP) {
  HIPIFY_BLAS_CALL(hipblasDspr2, hipify_blasFillMode(uplo), n, &alpha, x, incx, y, incy, AP);
}
static inline void hipify_cublasDswap(int n, double *x, int incx, double *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasDswap, n, x, incx, y, incy);
}
static inline void hipify_cublasDsymm(char side, char uplo, int m, int n, double alpha, const double
      *A, int lda, const double *B, int ldb, double beta, double *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasDsymm, hipify_blasSideMode(side), hipify_blasFillMode(uplo), m, n, &alpha,
      A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasDsymv(char uplo, int n, double alpha, const double *A, int lda,
      const double *x, int incx, double beta, double *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasDsymv, hipify_blasFillMode(uplo), n, &alpha, A, lda, x, incx, &beta, y,
      incy);
}
static inline void hipify_cublasDsyr(char uplo, int n, double alpha, const double *x, int incx,
      double *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasDsyr, hipify_blasFillMode(uplo), n, &alpha, x, incx, A, lda);
}
static inline void hipify_cublasDsyr2(char uplo, int n, double alpha, const double *x, int incx,
      const double *y, int incy, double *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasDsyr2, hipify_blasFillMode(uplo), n, &alpha, x, incx, y, incy, A, lda);
}
static inline void hipify_cublasDsyr2k(char uplo, char trans, int n, int k, double alpha, const
      double *A, int lda, const double *B, int ldb, double beta, double *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasDsyr2k, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasDsyrk(char uplo, char trans, int n, int k, double alpha, const
      double *A, int lda, double beta, double *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasDsyrk, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, &beta, C, ldc);
}
static inline void hipify_cublasDtbmv(char uplo, char trans, char diag, int n, int k, const double
      *A, int lda, double *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasDtbmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, k, A, lda, x, incx);
}
static inline void hipify_cublasDtbsv(char uplo, char trans, char diag, int n, int k, const double
      *A, int lda, double *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasDtbsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, k, A, lda, x, incx);
}
static inline void hipify_cublasDtpmv(char uplo, char trans, char diag, int n, const double *AP,
      double *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasDtpmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, AP, x, incx);
}
static inline void hipify_cublasDtpsv(char uplo, char trans, char diag, int n, const double *AP,
      double *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasDtpsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, AP, x, incx);
}
static inline void hipify_cublasDtrmm(char side, char uplo, char transa, char diag, int m, int n,
      double alpha, const double *A, int lda, double *B, int ldb) {
  HIPIFY_BLAS_CALL(hipblasDtrmm, hipify_blasSideMode(side), hipify_blasFillMode(uplo),
      hipify_blasOperation(transa), hipify_blasDiagType(diag), m, n, &alpha, A, lda, B, ldb, B,
      ldb);
}
static inline void hipify_cublasDtrmv(char uplo, char trans, char diag, int n, const double *A, int
      lda, double *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasDtrmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, A, lda, x, incx);
}
static inline void hipify_cublasDtrsm(char side, char uplo, char transa, char diag, int m, int n,
      double alpha, const double *A, int lda, double *B, int ldb) {
  HIPIFY_BLAS_CALL(hipblasDtrsm, hipify_blasSideMode(side), hipify_blasFillMode(uplo),
      hipify_blasOperation(transa), hipify_blasDiagType(diag), m, n, &alpha, A, lda, B, ldb);
}
static inline void hipify_cublasDtrsv(char uplo, char trans, char diag, int n, const double *A, int
      lda, double *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasDtrsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, A, lda, x, incx);
}
static inline double hipify_cublasDzasum(int n, const hipDoubleComplex *x, int incx) {
  double result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasDzasum, n, x, incx, &result);
  return result;
}
static inline double hipify_cublasDznrm2(int n, const hipDoubleComplex *x, int incx) {
  double result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasDznrm2, n, x, incx, &result);
  return result;
}
static inline int hipify_cublasIcamax(int n, const hipComplex *x, int incx) {
  int result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasIcamax, n, x, incx, &result);
  return result;
}
static inline int hipify_cublasIcamin(int n, const hipComplex *x, int incx) {
  int result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasIcamin, n, x, incx, &result);
  return result;
}
static inline int hipify_cublasIdamax(int n, const double *x, int incx) {
  int result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasIdamax, n, x, incx, &result);
  return result;
}
static inline int hipify_cublasIdamin(int n, const double *x, int incx) {
  int result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasIdamin, n, x, incx, &result);
  return result;
}
static inline int hipify_cublasIsamax(int n, const float *x, int incx) {
  int result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasIsamax, n, x, incx, &result);
  return result;
}
static inline int hipify_cublasIsamin(int n, const float *x, int incx) {
  int result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasIsamin, n, x, incx, &result);
  return result;
}
static inline int hipify_cublasIzamax(int n, const hipDoubleComplex *x, int incx) {
  int result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasIzamax, n, x, incx, &result);
  return result;
}
static inline int hipify_cublasIzamin(int n, const hipDoubleComplex *x, int incx) {
  int result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasIzamin, n, x, incx, &result);
  return result;
}
static inline float hipify_cublasSasum(int n, const float *x, int incx) {
  float result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasSasum, n, x, incx, &result);
  return result;
}
static inline void hipify_cublasSaxpy(int n, float alpha, const float *x, int incx, float *y, int
      incy) {
  HIPIFY_BLAS_CALL(hipblasSaxpy, n, &alpha, x, incx, y, incy);
}
static inline float hipify_cublasScasum(int n, const hipComplex *x, int incx) {
  float result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasScasum, n, x, incx, &result);
  return result;
}
static inline float hipify_cublasScnrm2(int n, const hipComplex *x, int incx) {
  float result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasScnrm2, n, x, incx, &result);
  return result;
}
static inline void hipify_cublasScopy(int n, const float *x, int incx, float *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasScopy, n, x, incx, y, incy);
}
static inline float hipify_cublasSdot(int n, const float *x, int incx, const float *y, int incy) {
  float result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasSdot, n, x, incx, y, incy, &result);
  return result;
}
static inline void hipify_cublasSgbmv(char trans, int m, int n, int kl, int ku, float alpha, const
      float *A, int lda, const float *x, int incx, float beta, float *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasSgbmv, hipify_blasOperation(trans), m, n, kl, ku, &alpha, A, lda, x, incx,
      &beta, y, incy);
}
static inline void hipify_cublasSgemm(char transa, char transb, int m, int n, int k, float alpha,
      const float *A, int lda, const float *B, int ldb, float beta, float *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasSgemm, hipify_blasOperation(transa), hipify_blasOperation(transb), m, n,
      k, &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasSgemv(char trans, int m, int n, float alpha, const float *A, int
      lda, const float *x, int incx, float beta, float *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasSgemv, hipify_blasOperation(trans), m, n, &alpha, A, lda, x, incx, &beta,
      y, incy);
}
static inline void hipify_cublasSger(int m, int n, float alpha, const float *x, int incx, const
      float *y, int incy, float *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasSger, m, n, &alpha, x, incx, y, incy, A, lda);
}
static inline float hipify_cublasSnrm2(int n, const float *x, int incx) {
  float result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasSnrm2, n, x, incx, &result);
  return result;
}
static inline void hipify_cublasSrot(int n, float *x, int incx, float *y, int incy, float sc, float
      ss) {
  HIPIFY_BLAS_CALL(hipblasSrot, n, x, incx, y, incy, &sc, &ss);
}
static inline void hipify_cublasSrotg(float *sa, float *sb, float *sc, float *ss) {
  HIPIFY_BLAS_CALL(hipblasSrotg, sa, sb, sc, ss);
}
static inline void hipify_cublasSrotm(int n, float *x, int incx, float *y, int incy, const float
      *sparam) {
  HIPIFY_BLAS_CALL(hipblasSrotm, n, x, incx, y, incy, sparam);
}
static inline void hipify_cublasSrotmg(float *sd1, float *sd2, float *sx1, const float *sy1, float
      *sparam) {
  HIPIFY_BLAS_CALL(hipblasSrotmg, sd1, sd2, sx1, sy1, sparam);
}
static inline void hipify_cublasSsbmv(char uplo, int n, int k, float alpha, const float *A, int lda,
      const float *x, int incx, float beta, float *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasSsbmv, hipify_blasFillMode(uplo), n, k, &alpha, A, lda, x, incx, &beta, y,
      incy);
}
static inline void hipify_cublasSscal(int n, float alpha, float *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasSscal, n, &alpha, x, incx);
}
static inline void hipify_cublasSspmv(char uplo, int n, float alpha, const float *AP, const float
      *x, int incx, float beta, float *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasSspmv, hipify_blasFillMode(uplo), n, &alpha, AP, x, incx, &beta, y, incy);
}
static inline void hipify_cublasSspr(char uplo, int n, float alpha, const float *x, int incx, float
      *AP) {
  HIPIFY_BLAS_CALL(hipblasSspr, hipify_blasFillMode(uplo), n, &alpha, x, incx, AP);
}
static inline void hipify_cublasSspr2(char uplo, int n, float alpha, const float *x, int incx, const
      float *y, int incy, float *AP) {
  HIPIFY_BLAS_CALL(hipblasSspr2, hipify_blasFillMode(uplo), n, &alpha, x, incx, y, incy, AP);
}
static inline void hipify_cublasSswap(int n, float *x, int incx, float *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasSswap, n, x, incx, y, incy);
}
static inline void hipify_cublasSsymm(char side, char uplo, int m, int n, float alpha, const float
      *A, int lda, const float *B, int ldb, float beta, float *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasSsymm, hipify_blasSideMode(side), hipify_blasFillMode(uplo), m, n, &alpha,
      A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasSsymv(char uplo, int n, float alpha, const float *A, int lda, const
      float *x, int incx, float beta, float *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasSsymv, hipify_blasFillMode(uplo), n, &alpha, A, lda, x, incx, &beta, y,
      incy);
}
static inline void hipify_cublasSsyr(char uplo, int n, float alpha, const float *x, int incx, float
      *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasSsyr, hipify_blasFillMode(uplo), n, &alpha, x, incx, A, lda);
}
static inline void hipify_cublasSsyr2(char uplo, int n, float alpha, const float *x, int incx, const
      float *y, int incy, float *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasSsyr2, hipify_blasFillMode(uplo), n, &alpha, x, incx, y, incy, A, lda);
}
static inline void hipify_cublasSsyr2k(char uplo, char trans, int n, int k, float alpha, const float
      *A, int lda, const float *B, int ldb, float beta, float *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasSsyr2k, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasSsyrk(char uplo, char trans, int n, int k, float alpha, const float
      *A, int lda, float beta, float *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasSsyrk, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, &beta, C, ldc);
}
static inline void hipify_cublasStbmv(char uplo, char trans, char diag, int n, int k, const float
      *A, int lda, float *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasStbmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, k, A, lda, x, incx);
}
static inline void hipify_cublasStbsv(char uplo, char trans, char diag, int n, int k, const float
      *A, int lda, float *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasStbsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, k, A, lda, x, incx);
}
static inline void hipify_cublasStpmv(char uplo, char trans, char diag, int n, const float *AP,
      float *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasStpmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, AP, x, incx);
}
static inline void hipify_cublasStpsv(char uplo, char trans, char diag, int n, const float *AP,
      float *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasStpsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, AP, x, incx);
}
static inline void hipify_cublasStrmm(char side, char uplo, char transa, char diag, int m, int n,
      float alpha, const float *A, int lda, float *B, int ldb) {
  HIPIFY_BLAS_CALL(hipblasStrmm, hipify_blasSideMode(side), hipify_blasFillMode(uplo),
      hipify_blasOperation(transa), hipify_blasDiagType(diag), m, n, &alpha, A, lda, B, ldb, B,
      ldb);
}
static inline void hipify_cublasStrmv(char uplo, char trans, char diag, int n, const float *A, int
      lda, float *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasStrmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, A, lda, x, incx);
}
static inline void hipify_cublasStrsm(char side, char uplo, char transa, char diag, int m, int n,
      float alpha, const float *A, int lda, float *B, int ldb) {
  HIPIFY_BLAS_CALL(hipblasStrsm, hipify_blasSideMode(side), hipify_blasFillMode(uplo),
      hipify_blasOperation(transa), hipify_blasDiagType(diag), m, n, &alpha, A, lda, B, ldb);
}
static inline void hipify_cublasStrsv(char uplo, char trans, char diag, int n, const float *A, int
      lda, float *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasStrsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, A, lda, x, incx);
}
static inline void hipify_cublasZaxpy(int n, hipDoubleComplex alpha, const hipDoubleComplex *x, int
      incx, hipDoubleComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasZaxpy, n, &alpha, x, incx, y, incy);
}
static inline void hipify_cublasZcopy(int n, const hipDoubleComplex *x, int incx, hipDoubleComplex
      *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasZcopy, n, x, incx, y, incy);
}
static inline hipDoubleComplex hipify_cublasZdotc(int n, const hipDoubleComplex *x, int incx, const
      hipDoubleComplex *y, int incy) {
  hipDoubleComplex result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasZdotc, n, x, incx, y, incy, &result);
  return result;
}
static inline hipDoubleComplex hipify_cublasZdotu(int n, const hipDoubleComplex *x, int incx, const
      hipDoubleComplex *y, int incy) {
  hipDoubleComplex result = HIPIFY_BLAS_ZERO;
  HIPIFY_BLAS_CALL(hipblasZdotu, n, x, incx, y, incy, &result);
  return result;
}
static inline void hipify_cublasZdrot(int n, hipDoubleComplex *x, int incx, hipDoubleComplex *y, int
      incy, double c, double s) {
  HIPIFY_BLAS_CALL(hipblasZdrot, n, x, incx, y, incy, &c, &s);
}
static inline void hipify_cublasZdscal(int n, double alpha, hipDoubleComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasZdscal, n, &alpha, x, incx);
}
static inline void hipify_cublasZgbmv(char trans, int m, int n, int kl, int ku, hipDoubleComplex
      alpha, const hipDoubleComplex *A, int lda, const hipDoubleComplex *x, int incx,
      hipDoubleComplex beta, hipDoubleComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasZgbmv, hipify_blasOperation(trans), m, n, kl, ku, &alpha, A, lda, x, incx,
      &beta, y, incy);
}
static inline void hipify_cublasZgemm(char transa, char transb, int m, int n, int k,
      hipDoubleComplex alpha, const hipDoubleComplex *A, int lda, const hipDoubleComplex *B, int
      ldb, hipDoubleComplex beta, hipDoubleComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasZgemm, hipify_blasOperation(transa), hipify_blasOperation(transb), m, n,
      k, &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasZgemv(char trans, int m, int n, hipDoubleComplex alpha, const
      hipDoubleComplex *A, int lda, const hipDoubleComplex *x, int incx, hipDoubleComplex beta,
      hipDoubleComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasZgemv, hipify_blasOperation(trans), m, n, &alpha, A, lda, x, incx, &beta,
      y, incy);
}
static inline void hipify_cublasZgerc(int m, int n, hipDoubleComplex alpha, const hipDoubleComplex
      *x, int incx, const hipDoubleComplex *y, int incy, hipDoubleComplex *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasZgerc, m, n, &alpha, x, incx, y, incy, A, lda);
}
static inline void hipify_cublasZgeru(int m, int n, hipDoubleComplex alpha, const hipDoubleComplex
      *x, int incx, const hipDoubleComplex *y, int incy, hipDoubleComplex *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasZgeru, m, n, &alpha, x, incx, y, incy, A, lda);
}
static inline void hipify_cublasZhbmv(char uplo, int n, int k, hipDoubleComplex alpha, const
      hipDoubleComplex *A, int lda, const hipDoubleComplex *x, int incx, hipDoubleComplex beta,
      hipDoubleComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasZhbmv, hipify_blasFillMode(uplo), n, k, &alpha, A, lda, x, incx, &beta, y,
      incy);
}
static inline void hipify_cublasZhemm(char side, char uplo, int m, int n, hipDoubleComplex alpha,
      const hipDoubleComplex *A, int lda, const hipDoubleComplex *B, int ldb, hipDoubleComplex beta,
      hipDoubleComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasZhemm, hipify_blasSideMode(side), hipify_blasFillMode(uplo), m, n, &alpha,
      A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasZhemv(char uplo, int n, hipDoubleComplex alpha, const
      hipDoubleComplex *A, int lda, const hipDoubleComplex *x, int incx, hipDoubleComplex beta,
      hipDoubleComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasZhemv, hipify_blasFillMode(uplo), n, &alpha, A, lda, x, incx, &beta, y,
      incy);
}
static inline void hipify_cublasZher(char uplo, int n, double alpha, const hipDoubleComplex *x, int
      incx, hipDoubleComplex *A, int lda) {
  HIPIFY_BLAS_CALL(hipblasZher, hipify_blasFillMode(uplo), n, &alpha, x, incx, A, lda);
}
static inline void hipify_cublasZher2(char uplo, int n, hipDoubleComplex alpha, const
      hipDoubleComplex *x, int incx, const hipDoubleComplex *y, int incy, hipDoubleComplex *A, int
      lda) {
  HIPIFY_BLAS_CALL(hipblasZher2, hipify_blasFillMode(uplo), n, &alpha, x, incx, y, incy, A, lda);
}
static inline void hipify_cublasZher2k(char uplo, char trans, int n, int k, hipDoubleComplex alpha,
      const hipDoubleComplex *A, int lda, const hipDoubleComplex *B, int ldb, double beta,
      hipDoubleComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasZher2k, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasZherk(char uplo, char trans, int n, int k, double alpha, const
      hipDoubleComplex *A, int lda, double beta, hipDoubleComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasZherk, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, &beta, C, ldc);
}
static inline void hipify_cublasZhpmv(char uplo, int n, hipDoubleComplex alpha, const
      hipDoubleComplex *AP, const hipDoubleComplex *x, int incx, hipDoubleComplex beta,
      hipDoubleComplex *y, int incy) {
  HIPIFY_BLAS_CALL(hipblasZhpmv, hipify_blasFillMode(uplo), n, &alpha, AP, x, incx, &beta, y, incy);
}
static inline void hipify_cublasZhpr(char uplo, int n, double alpha, const hipDoubleComplex *x, int
      incx, hipDoubleComplex *AP) {
  HIPIFY_BLAS_CALL(hipblasZhpr, hipify_blasFillMode(uplo), n, &alpha, x, incx, AP);
}
static inline void hipify_cublasZhpr2(char uplo, int n, hipDoubleComplex alpha, const
      hipDoubleComplex *x, int incx, const hipDoubleComplex *y, int incy, hipDoubleComplex *AP) {
  HIPIFY_BLAS_CALL(hipblasZhpr2, hipify_blasFillMode(uplo), n, &alpha, x, incx, y, incy, AP);
}
static inline void hipify_cublasZrot(int n, hipDoubleComplex *x, int incx, hipDoubleComplex *y, int
      incy, double sc, hipDoubleComplex cs) {
  HIPIFY_BLAS_CALL(hipblasZrot, n, x, incx, y, incy, &sc, &cs);
}
static inline void hipify_cublasZrotg(hipDoubleComplex *ca, hipDoubleComplex cb, double *sc,
      hipDoubleComplex *cs) {
  HIPIFY_BLAS_CALL(hipblasZrotg, ca, &cb, sc, cs);
}
static inline void hipify_cublasZscal(int n, hipDoubleComplex alpha, hipDoubleComplex *x, int incx)
      {
  HIPIFY_BLAS_CALL(hipblasZscal, n, &alpha, x, incx);
}
static inline void hipify_cublasZswap(int n, hipDoubleComplex *x, int incx, hipDoubleComplex *y, int
      incy) {
  HIPIFY_BLAS_CALL(hipblasZswap, n, x, incx, y, incy);
}
static inline void hipify_cublasZsymm(char side, char uplo, int m, int n, hipDoubleComplex alpha,
      const hipDoubleComplex *A, int lda, const hipDoubleComplex *B, int ldb, hipDoubleComplex beta,
      hipDoubleComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasZsymm, hipify_blasSideMode(side), hipify_blasFillMode(uplo), m, n, &alpha,
      A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasZsyr2k(char uplo, char trans, int n, int k, hipDoubleComplex alpha,
      const hipDoubleComplex *A, int lda, const hipDoubleComplex *B, int ldb, hipDoubleComplex beta,
      hipDoubleComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasZsyr2k, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, B, ldb, &beta, C, ldc);
}
static inline void hipify_cublasZsyrk(char uplo, char trans, int n, int k, hipDoubleComplex alpha,
      const hipDoubleComplex *A, int lda, hipDoubleComplex beta, hipDoubleComplex *C, int ldc) {
  HIPIFY_BLAS_CALL(hipblasZsyrk, hipify_blasFillMode(uplo), hipify_blasOperation(trans), n, k,
      &alpha, A, lda, &beta, C, ldc);
}
static inline void hipify_cublasZtbmv(char uplo, char trans, char diag, int n, int k, const
      hipDoubleComplex *A, int lda, hipDoubleComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasZtbmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, k, A, lda, x, incx);
}
static inline void hipify_cublasZtbsv(char uplo, char trans, char diag, int n, int k, const
      hipDoubleComplex *A, int lda, hipDoubleComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasZtbsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, k, A, lda, x, incx);
}
static inline void hipify_cublasZtpmv(char uplo, char trans, char diag, int n, const
      hipDoubleComplex *AP, hipDoubleComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasZtpmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, AP, x, incx);
}
static inline void hipify_cublasZtpsv(char uplo, char trans, char diag, int n, const
      hipDoubleComplex *AP, hipDoubleComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasZtpsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, AP, x, incx);
}
static inline void hipify_cublasZtrmm(char side, char uplo, char transa, char diag, int m, int n,
      hipDoubleComplex alpha, const hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb) {
  HIPIFY_BLAS_CALL(hipblasZtrmm, hipify_blasSideMode(side), hipify_blasFillMode(uplo),
      hipify_blasOperation(transa), hipify_blasDiagType(diag), m, n, &alpha, A, lda, B, ldb, B,
      ldb);
}
static inline void hipify_cublasZtrmv(char uplo, char trans, char diag, int n, const
      hipDoubleComplex *A, int lda, hipDoubleComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasZtrmv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, A, lda, x, incx);
}
static inline void hipify_cublasZtrsm(char side, char uplo, char transa, char diag, int m, int n,
      hipDoubleComplex alpha, const hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb) {
  HIPIFY_BLAS_CALL(hipblasZtrsm, hipify_blasSideMode(side), hipify_blasFillMode(uplo),
      hipify_blasOperation(transa), hipify_blasDiagType(diag), m, n, &alpha, A, lda, B, ldb);
}
static inline void hipify_cublasZtrsv(char uplo, char trans, char diag, int n, const
      hipDoubleComplex *A, int lda, hipDoubleComplex *x, int incx) {
  HIPIFY_BLAS_CALL(hipblasZtrsv, hipify_blasFillMode(uplo), hipify_blasOperation(trans),
      hipify_blasDiagType(diag), n, A, lda, x, incx);
}
// clang-format on

#endif
