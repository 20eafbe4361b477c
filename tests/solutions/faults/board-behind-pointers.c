// expect: WA
#include <stdio.h>
#include <stdlib.h>
int n,**a,qx[999],qy[999],dx[]={-1,0,0,1},dy[]={0,-1,1,0};
int main(){scanf("%d",&n);a=malloc(n*sizeof*a);int x=0,y=0,s=2,e=0,t=0;
int **d=malloc(n*sizeof*d);
for(int i=0;i<n;i++){a[i]=malloc(n*4);d[i]=malloc(n*4);for(int j=0;j<n;j++){scanf("%d",&a[i][j]);if(a[i][j]==9){x=i;y=j;a[i][j]=0;}}}
for(;;){for(int i=0;i<n;i++)for(int j=0;j<n;j++)d[i][j]=-1;
int h=0,l=0;qx[l]=x;qy[l++]=y;d[x][y]=0;
while(h<l){int p=qx[h],q=qy[h++];for(int k=0;k<4;k++){int u=p+dx[k],v=q+dy[k];
if(u<0||v<0||u>=n||v>=n||d[u][v]>=0||a[u][v]>s)continue;
d[u][v]=d[p][q]+2;qx[l]=u;qy[l++]=v;}}  // fault
int b=-1;for(int i=0;i<n;i++)for(int j=0;j<n;j++)if(d[i][j]>0&&a[i][j]&&a[i][j]<s&&(b<0||d[i][j]<b)){b=d[i][j];x=i;y=j;}
if(b<0)break;
t+=b;a[x][y]=0;if(++e==s){s++;e=0;}}
printf("%d\n",t);}
